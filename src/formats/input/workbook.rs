//! Turns what is in a ZIP file into text: the sheets of a workbook, or HoDoKu's save.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use itertools::Itertools;
use zip::ZipArchive;

use crate::formats::limits;

/// The row and column of a cell that is not empty, from 0, and its text.
type Cells = Vec<(u32, u32, String)>;
/// With its name.
type Sheet = (String, Cells);

fn too_large() -> io::Error {
    io::Error::other(limits::exceeded("the unpacked workbook", limits::WORKBOOK))
}

/// Each sheet is lines of tabs, and a form feed stands between two.
pub(super) fn to_text(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if input
        .take(limits::WORKBOOK as u64 + 1)
        .read_to_end(&mut bytes)?
        > limits::WORKBOOK
    {
        return Err(too_large());
    }
    let damaged = |error: &dyn std::fmt::Display| {
        io::Error::other(format!("the workbook or archive is damaged: {error}"))
    };
    let mut archive = ZipArchive::new(Cursor::new(&bytes)).map_err(|error| damaged(&error))?;
    let (mut room, mut content) = (limits::WORKBOOK, None);
    for index in 0..archive.len() {
        let mut member = archive.by_index(index).map_err(|error| damaged(&error))?;
        let mut unpacked = Vec::new();
        let length = member
            .by_ref()
            .take(room as u64 + 1)
            .read_to_end(&mut unpacked);
        room = room
            .checked_sub(length.map_err(|error| damaged(&error))?)
            .ok_or_else(too_large)?;
        match member.name_raw() {
            b"SudokuData" => return Ok(unpacked),
            b"content.xml" => content = Some(unpacked),
            _ => {}
        }
    }
    let sheets = match content {
        Some(content) if ods_bytes(&String::from_utf8_lossy(&content)) > limits::WORKBOOK => {
            return Err(too_large());
        }
        Some(_) => ods(&bytes).map_err(|error| damaged(&error))?,
        None if archive.index_for_name("xl/workbook.xml").is_some() => xlsx(&bytes)
            .map_err(|error| damaged(&error))?
            .ok_or_else(too_large)?,
        None => {
            return Err(io::Error::other(
                "this is a ZIP archive or a document, not a workbook: unpack it, or copy the puzzle out as text",
            ));
        }
    };
    let mut text = Vec::new();
    for (name, cells) in sheets.iter().filter(|(_, cells)| !cells.is_empty()) {
        text.extend(b"\x0c\n".iter().filter(|_| !text.is_empty()).collect_vec());
        // A name that someone has chosen may state a rule.
        if name.trim_end_matches(char::is_numeric) != "Sheet" {
            text.extend(format!("# sheet {}\n", name.split_whitespace().join(" ")).bytes());
        }
        write(cells, &mut text)?;
    }
    Ok(text)
}

fn text(data: Data) -> String {
    match data {
        // So a puzzle that was typed as a number shows that it has lost its digits.
        Data::Float(number) if number >= 1e15 => format!("{number:E}").replace('E', "E+"),
        data => data.to_string().trim().into(),
    }
}

/// Cell by cell, as the library's rectangle of a sheet could take any amount of memory.
fn xlsx(bytes: &[u8]) -> Result<Option<Vec<Sheet>>, calamine::XlsxError> {
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let (mut sheets, mut used) = (Vec::new(), 0);
    let names = book
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in names.map(|sheet| sheet.name.clone()).collect_vec() {
        let (mut cells, mut sheet) = (book.worksheet_cells_reader(&name)?, Vec::new());
        while let Some(cell) = cells.next_cell()? {
            let ((row, column), text) =
                (cell.get_position(), text(cell.get_value().clone().into()));
            used += text.len() + 16;
            if used > limits::WORKBOOK {
                return Ok(None);
            }
            sheet.extend((!text.is_empty()).then_some((row, column, text)));
        }
        sheets.push((name, sheet));
    }
    Ok(Some(sheets))
}

fn ods(bytes: &[u8]) -> Result<Vec<Sheet>, calamine::OdsError> {
    let sheet = |(name, range): (String, calamine::Range<Data>)| {
        let (top, left) = range.start().unwrap_or_default();
        let placed = |(row, column, data): (usize, usize, &Data)| {
            (top + row as u32, left + column as u32, text(data.clone()))
        };
        let cells = range.used_cells().map(placed);
        (name, cells.filter(|cell| !cell.2.is_empty()).collect())
    };
    Ok(Ods::new(Cursor::new(bytes))?
        .worksheets()
        .into_iter()
        .map(sheet)
        .collect())
}

/// About what the sheets take once their rows, cells and spaces are repeated as they ask.
fn ods_bytes(content: &str) -> usize {
    let counts = |text: &str, name: &str| -> usize {
        let number = |rest: &str| rest.split(['"', '\'']).nth(1)?.parse::<u32>().ok();
        text.split(name)
            .skip(1)
            .filter_map(number)
            .fold(0, |sum, count| sum.saturating_add(count as usize))
    };
    let (mut bytes, mut rows, mut height, mut width) = (0_usize, 0_usize, 0, 0);
    for row in content.split("<table:table-row").skip(1) {
        let (times, mut columns) = (counts(row, "number-rows-repeated").max(1), 0_usize);
        rows = rows.saturating_add(times);
        for cell in row.split("<table:").skip(1) {
            let across = counts(cell, "number-columns-repeated").max(1);
            columns = columns.saturating_add(across);
            if cell.contains("value") || cell.contains("formula") {
                (height, width) = (rows, columns.max(width));
                let length = counts(cell, "text:c").saturating_add(cell.len());
                bytes = bytes.saturating_add(length.saturating_mul(across).saturating_mul(times));
            }
        }
        if row.contains("</table:table>") {
            bytes = bytes.saturating_add(height.saturating_mul(width).saturating_mul(16));
            (rows, height, width) = (0, 0, 0);
        }
    }
    bytes.saturating_add(height.saturating_mul(width).saturating_mul(16))
}

/// Writes the rectangle that is in use. A grid that starts at A1 keeps its empty rows and columns.
fn write(sheet: &Cells, text: &mut Vec<u8>) -> io::Result<()> {
    let span = |side: fn(&(u32, u32, String)) -> u32| {
        let (first, last) = sheet
            .iter()
            .map(side)
            .minmax()
            .into_option()
            .unwrap_or_default();
        first as usize..last as usize + 1
    };
    let (mut rows, mut columns) = (span(|cell| cell.0), span(|cell| cell.1));
    let highest = sheet
        .iter()
        .map(|cell| cell.2.parse().unwrap_or(usize::MAX))
        .max()
        .unwrap_or_default();
    let exact = Some(highest).filter(|&side| (rows.end, columns.end) == (side, side));
    let usual = [4, 6, 9, 12, 16, 25]
        .into_iter()
        .find(|&size| size >= highest);
    if let Some(size) = exact.or(usual)
        && rows.end.max(columns.end) <= size
    {
        (rows, columns) = (0..size, 0..size);
    }
    if text
        .len()
        .saturating_add(rows.len().saturating_mul(columns.len()))
        > limits::WORKBOOK
    {
        return Err(too_large());
    }
    let mut cells = sheet.iter().sorted().peekable();
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(text);
    for row in rows {
        let field = |column: usize| {
            let own = cells
                .peeking_take_while(|cell| (cell.0 as usize, cell.1 as usize) == (row, column));
            own.last().map_or("", |cell| &cell.2)
        };
        writer.write_record(columns.clone().map(field))?;
    }
    writer.flush()
}
