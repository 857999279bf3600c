#!/usr/bin/env bash
# Cuts the two embedded fonts out of Inter, with fontTools' pyftsubset.
# Usage: subset.sh FOLDER, where the folder holds Inter-Regular.otf and Inter-SemiBold.otf.
set -euo pipefail

latin=20-7E,A0-17F,18F,1A0-1A1,1AF-1B0,218-21B,259,2BB-2BC,300-30C,1E9E,1EA0-1EF9
greek=384-3CE
cyrillic=400-45F,490-493,49A-49B,4A2-4A3,4AE-4B1,4BA-4BB,4D8-4D9,4E8-4E9
signs=2010-2026,2039-203A,20AC,2116,2122,2190-2194,2212,2260,2264-2265,2605-2606

for weight in Regular SemiBold; do
    pyftsubset "$1/Inter-$weight.otf" --output-file="$(dirname "$0")/Inter-$weight.otf" \
        --unicodes="$latin,$greek,$cyrillic,$signs" --layout-features=kern,mark \
        --no-hinting --notdef-outline --name-IDs='*'
done
