//! `ninefold serve`, on a loopback port of its own for each test.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::common::ninefold;

const PUZZLE: &str =
    ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";

pub struct Server {
    child: Child,
    address: String,
}

struct Reply {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Reply {
    fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n");
        let body = bytes.split_off(end.unwrap() + 4);
        let head = String::from_utf8(bytes).unwrap();
        let status = head[9..12].parse().unwrap();
        Self { status, head, body }
    }

    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, status: u16, words: &str) {
        let json = self.json();
        assert_eq!((self.status, &json["code"]), (status, &json!(status)));
        assert!(json["error"].as_str().unwrap().contains(words), "{json}");
    }
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_ninefold"))
            .args(["serve", "--no-open", "--port", "0"])
            .args(flags)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let url = lines.next().unwrap().unwrap();
        let address = url["http://".len()..url.len() - 1].into();
        Self { child, address }
    }

    /// In HTTP/1.0, whose replies end when the connection does.
    fn send(&self, request: &str, headers: &[&str], body: &str) -> TcpStream {
        let own_host = format!("Host: {}", self.address);
        let has_host = headers.iter().any(|header| header.starts_with("Host"));
        let mut text = format!("{request} HTTP/1.0\r\nContent-Length: {}\r\n", body.len());
        for header in headers.iter().chain((!has_host).then_some(&&*own_host)) {
            text += &format!("{header}\r\n");
        }
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let patience = Some(Duration::from_secs(120));
        stream.set_read_timeout(patience).unwrap();
        stream
            .write_all(format!("{text}\r\n{body}").as_bytes())
            .unwrap();
        stream
    }

    fn get(&self, path: &str, headers: &[&str]) -> Reply {
        Reply::read(self.send(&format!("GET {path}"), headers, ""))
    }

    fn begin(&self, route: &str, headers: &[&str], request: &Value) -> TcpStream {
        self.send(
            &format!("POST /api/v1/{route}"),
            headers,
            &request.to_string(),
        )
    }

    fn post(&self, route: &str, request: Value) -> Reply {
        Reply::read(self.begin(route, &[], &request))
    }

    #[track_caller]
    pub fn ask(&self, route: &str, request: Value) -> Value {
        let reply = self.post(route, request);
        assert_eq!(reply.status, 200, "{route}: {}", reply.json());
        reply.json()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn endless() -> Value {
    json!({"input": ".".repeat(256)})
}

#[test]
fn routes_give_the_reports_of_the_command() {
    let server = Server::start(&[]);
    let broken = PUZZLE.replace("395", "394");
    for (route, puzzle, mut request, flags) in [
        ("solve", PUZZLE, json!({}), &[][..]),
        ("count", &PUZZLE.replace("395", "39."), json!({}), &[]),
        (
            "unique",
            PUZZLE,
            json!({"rules": "diagonal,anti-king"}),
            &["--rules", "diagonal,anti-king"],
        ),
        (
            "count",
            "1...............",
            json!({"regions": "1112132233324444"}),
            &["--regions", "1112132233324444"],
        ),
        ("rate", PUZZLE, json!({"braids": true}), &["--braids"]),
        (
            "explain",
            PUZZLE,
            json!({"order": "easiest"}),
            &["--order", "easiest"],
        ),
        ("hint", PUZZLE, json!({"level": 2}), &["--level", "2"]),
        ("why", PUZZLE, json!({"claim": "r5c5=7"}), &["r5c5=7"]),
        ("views", PUZZLE, json!({}), &[]),
        ("minimize", PUZZLE, json!({}), &[]),
        ("diagnose", &broken, json!({}), &[]),
    ] {
        let arguments = [&[route, "--json"], flags, &[puzzle]].concat();
        let mut expected = ninefold(&arguments, "").json().remove(0);
        let fields = expected.as_object_mut().unwrap();
        fields.retain(|name, _| name != "source" && name != "line");
        request["input"] = puzzle.into();
        assert_eq!(server.ask(route, request), expected, "{route}");
    }
}

#[test]
fn generates_prints_and_teaches() {
    let server = Server::start(&[]);
    let wish = json!({"size": 6, "rules": "killer", "grade": "easy", "seed": 7});
    let flags = "generate --json --size 6 --rules killer --grade easy --seed 7";
    let expected = ninefold(&flags.split(' ').collect::<Vec<_>>(), "")
        .json()
        .remove(0);
    let definition = &server.ask("generate", wish)["definition"];
    assert_eq!(definition, &expected["definition"]);

    for (to, steps) in [("svg", false), ("html", true)] {
        let request = json!({"definition": definition, "to": to, "steps": steps, "title": "<b>&"});
        let file = BASE64_STANDARD.decode(server.ask("print", request)["base64"].as_str().unwrap());
        let text = String::from_utf8(file.unwrap()).unwrap();
        assert!(
            text.contains("&lt;b&gt;&amp;") && !text.contains("<b>&"),
            "{to}"
        );
    }
    let lesson = server.ask("lesson", json!({"technique": "x-wing"}));
    assert_eq!(lesson["steps"][0]["technique"], "x-wing");
}

#[test]
fn a_film_ends_on_the_solution() {
    let report = Server::start(&[]).ask("explain", json!({"input": PUZZLE, "draw": true}));
    let frames = report["film"]["frames"].as_array().unwrap();
    assert_eq!(frames.len(), report["steps"].as_array().unwrap().len());
    let changes = frames.iter().map(|frame| &frame["changes"]);
    let mut digits = vec![String::new(); 81];
    for contents in [&report["film"]["start"]].into_iter().chain(changes) {
        for content in contents.as_array().unwrap() {
            digits[content[0].as_u64().unwrap() as usize] = content[1].to_string();
        }
    }
    assert_eq!(digits.concat(), report["solution"]);
}

#[test]
fn files_and_solutions_come_in_pages() {
    let server = Server::start(&[]);
    let other = PUZZLE.replace("395", "39.");
    let file = format!("{PUZZLE}\n{other}\n");
    let read =
        |index: usize| server.post("read", json!({"input": file.as_bytes(), "index": index}));
    assert_eq!(read(0).json()["more"], true);
    assert_eq!(read(1).json()["more"], false);
    assert_eq!(read(1).json()["definition"]["givens"], other);
    read(2).assert_refused(400, "no puzzle at index 2");

    let list = |offset: u64, limit: u64| {
        let request =
            json!({"input": ".".repeat(16), "all": true, "offset": offset, "limit": limit});
        server.ask("solve", request)
    };
    let (all, last) = (list(0, 1000), list(280, 10));
    let all = all["solutions"].as_array().unwrap();
    assert_eq!((all.len(), &last["exact"]), (288, &json!(true)));
    assert_eq!(last["solutions"], json!(all[280..]));
}

#[test]
fn every_file_of_the_page_is_embedded() {
    fn visit(server: &Server, folder: &Path, path: &str) {
        for entry in folder.read_dir().unwrap().map(Result::unwrap) {
            let path = format!("{path}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                visit(server, &entry.path(), &path);
            } else {
                let is_served = server.get(&path, &[]).body == std::fs::read(entry.path()).unwrap();
                assert!(is_served, "{path} is not served as it is");
            }
        }
    }
    let server = Server::start(&[]);
    visit(
        &server,
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("web/page"),
        "",
    );
    let page = server.get("/", &[]);
    assert!(page.head.contains("content-type: text/html"));
    assert!(
        page.head
            .contains("content-security-policy: default-src 'none'")
    );
    assert!(!page.head.contains("unsafe"));
    assert!(server.get("/fonts/bold.otf", &[]).body.starts_with(b"OTTO"));
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start(&["--allow-host", "sudoku.test"]);
    assert!(server.address.starts_with("127.0.0.1:"));
    for foreign in [
        "Host: other.test",
        "Host: localhost.other.test",
        "Host: other.test@localhost",
        "Origin: http://other.test",
        "Origin: http://127.0.0.1:1",
        "Origin: null",
    ] {
        assert_eq!(server.get("/", &[foreign]).status, 403, "{foreign}");
        Reply::read(server.send("POST /api/v1/catalog", &[foreign], ""))
            .assert_refused(403, "this server");
    }
    for own in ["localhost:1", "[::1]:1", "sudoku.test"] {
        let headers = [&*format!("Host: {own}"), &format!("Origin: http://{own}")];
        assert_eq!(server.get("/", &headers).status, 200, "{own}");
    }
}

#[test]
fn no_text_is_a_path() {
    let server = Server::start(&[]);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, PUZZLE).unwrap();
    assert_eq!(
        server.post("solve", json!({"input": file.path()})).status,
        400
    );
    for path in [
        file.path().to_str().unwrap(),
        "/../package.json",
        "/%2e%2e/package.json",
    ] {
        server.get(path, &[]).assert_refused(404, "no such page");
    }
}

#[test]
fn bad_requests_get_a_reason() {
    let server = Server::start(&[]);
    for (route, request, words) in [
        ("solve", json!({}), "either \"input\" or \"definition\""),
        ("solve", json!([PUZZLE]), "must be a JSON object"),
        ("solve", json!({"inptu": PUZZLE}), "takes no \"inptu\""),
        (
            "count",
            json!({"input": PUZZLE, "level": 2}),
            "takes no \"level\"",
        ),
        ("generate", json!({"input": PUZZLE}), "takes no \"input\""),
        (
            "solve",
            json!({"definition": {}, "rules": "diagonal"}),
            "cannot change a \"definition\"",
        ),
        ("solve", json!({"input": PUZZLE, "timeout": -1}), "negative"),
        (
            "solve",
            json!({"input": PUZZLE, "all": true, "limit": 1001}),
            "at most 1000",
        ),
        ("why", json!({"input": PUZZLE}), "needs \"claim\""),
        ("hint", json!({"input": PUZZLE, "level": 5}), "not 5"),
        (
            "print",
            json!({"input": PUZZLE, "to": "gif"}),
            "svg, png or pdf",
        ),
        ("generate", json!({"size": 99}), "99"),
        (
            "hint",
            json!({"input": PUZZLE, "position": {"marks": [[1]]}}),
            "not 81",
        ),
    ] {
        server.post(route, request).assert_refused(400, words);
    }
    server
        .post("sovle", json!({}))
        .assert_refused(404, "the routes are");
    server.get("/api/v1/solve", &[]).assert_refused(405, "POST");
    let large = " ".repeat((1 << 20) + 1);
    Reply::read(server.send("POST /api/v1/solve", &[], &large))
        .assert_refused(413, "1048576 bytes");
}

#[test]
fn no_request_outlasts_the_time_limit() {
    let mut request = endless();
    request["timeout"] = 1e300.into();
    let count = Server::start(&["--timeout", "1"]).ask("count", request);
    assert_eq!(count["exact"], false);
}

#[test]
fn endless_counts_block_nothing_else_and_stop_with_their_clients() {
    let server = Server::start(&["--timeout", "600"]);
    let streamed = ["Accept: application/x-ndjson"];
    let at_work: Vec<_> = (0..6)
        .map(|_| server.begin("count", &streamed, &endless()))
        .collect();
    for stream in &at_work {
        let mut lines = BufReader::new(stream).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.starts_with("{\"version\":1,\"progress\":")));
    }
    let waiting: Vec<_> = (0..44)
        .map(|_| server.begin("count", &[], &endless()))
        .collect();
    let request = json!({"input": PUZZLE});
    let verdicts: Vec<_> = (0..150)
        .map(|_| server.begin("solve", &[], &request))
        .collect();
    for verdict in verdicts {
        assert_eq!(Reply::read(verdict).json()["status"], "unique");
    }
    drop((waiting, at_work));
    // It would find no free slot if those had gone on.
    assert_eq!(server.ask("count", request)["count"], "1");
}

#[test]
fn a_busy_port_gets_a_clear_message() {
    let server = Server::start(&[]);
    let port = server.address.rsplit(':').next().unwrap();
    let run = ninefold(&["serve", "--no-open", "--port", port], "");
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains(&format!("port {port} is in use")));
}
