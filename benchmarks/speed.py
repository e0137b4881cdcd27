"""Times each feature beside its peer: `uv run --group peers python benchmarks/speed.py CORPUS STOCK.py`."""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import inputs

HERE = Path(__file__).resolve().parent
OURS = ["-m", "learnerapp"]
REPEATS = 3
_MEASURED = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10)"
)
_READ = "import orjson, sys, time; texts = [orjson.loads(line)['en'] for line in open(sys.argv[1], 'rb')]\n"
_STATISTICS = {
    "ours": "from learnerapp.text.statistics import *\nstart = time.perf_counter(); Statistics.of(Tokens(texts)).fk",
    "textstat": "import textstat as t\nstart = time.perf_counter()\n"
    "for text in texts: t.lexicon_count(text), t.avg_syllables_per_word(text), t.flesch_kincaid_grade(text)",
}


def output(*words) -> str:
    return subprocess.run([sys.executable, *map(str, words)], check=True, stdout=subprocess.PIPE, text=True).stdout


def seconds(*words, repeats=REPEATS) -> float:
    """The best of a few whole processes."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        output(*words)
        times.append(time.perf_counter() - start)
    return min(times)


def show(work: str, ours: float, peer: str = "", theirs: float = 0) -> None:
    beside = f"{peer}: {theirs:.2f} s | {theirs / ours:.2f}" if peer else " | "
    print(f"| {work} | {ours:.2f} s | {beside} |", flush=True)


def beside_stock(corpus, stock: Path) -> None:
    files = {
        ("label", "150,000 pairs"): inputs.write_pairs(Path("big.jsonl"), inputs.pairs(corpus, 150_000)),
        ("label", "100 pairs"): inputs.write_pairs(Path("small.jsonl"), inputs.pairs(corpus, 100)),
        ("setting", "2 million words"): inputs.write_lines(Path("talks.jsonl"), inputs.transcripts(corpus, 2_000_000)),
        ("setting", "one transcript"): inputs.write_lines(Path("talk.jsonl"), inputs.transcripts(corpus, 1)),
    }
    api = {"label": "l.label_all(l.read_pairs(sys.argv[1]))", "setting": "l.settings(l.read_transcripts(sys.argv[1]))"}
    for command in api:
        output(stock, command, "fit", f"{command}.pickle")
    for (command, size), path in files.items():
        theirs = seconds(stock, command, path, f"{command}.pickle")
        show(f"`{command}`, {size}, file to file", seconds(*OURS, command, path, "-o", "out.csv"), "stock", theirs)
        show(
            "The same through the API",
            seconds("-c", f"import sys, learnerapp as l; {api[command]}", path),
            "stock",
            theirs,
        )


def cold_start(corpus, stock: Path) -> None:
    path, theirs = (
        inputs.write_pairs(Path("one.txt"), inputs.pairs(corpus, 1)),
        seconds("-c", "import sklearn.svm", repeats=7),
    )
    show("One sentence from a cold process", seconds(*OURS, "label", path, repeats=7), "`import sklearn.svm`", theirs)
    empty = seconds(HERE / "launch.py", "empty", repeats=7)
    show(
        "Launch to the first verdict in the window",
        seconds(HERE / "launch.py", "ours", repeats=7),
        "an empty Qt window",
        empty,
    )


def statistics(corpus, stock: Path) -> None:
    path = inputs.write_pairs(Path("many.jsonl"), inputs.pairs(corpus, 100_000))
    ours, theirs = (
        float(output("-c", f"{_READ}{code}\nprint(time.perf_counter() - start)", path)) for code in _STATISTICS.values()
    )
    show("SL, ASN and F-K of 100,000 sentences", ours, "textstat", theirs)


def formats(corpus, stock: Path) -> None:
    pairs = inputs.pairs(corpus, 50_000)
    plain = seconds(*OURS, "label", inputs.write_pairs(Path("in.jsonl"), pairs), "-o", "out.csv")
    for suffix in ("csv", "tsv", "txt", "srt", "tmx", "xlsx", "docx"):
        path = inputs.write_pairs(Path(f"in.{suffix}"), pairs)
        show(
            f"50,000 pairs from {suffix.upper()}",
            seconds(*OURS, "label", path, "-o", "out.csv", repeats=2),
            "ours from JSON Lines",
            plain,
        )


def growth(corpus, stock: Path) -> None:
    def measure(work: str, *words) -> None:
        start = time.perf_counter()
        megabytes = int(output("-c", _MEASURED, sys.executable, *OURS, *words, "-o", "out.csv"))
        show(f"{work} (peak {megabytes} MB)", time.perf_counter() - start)

    for size in (100_000, 1_000_000):
        measure(f"`label`, {size:,} pairs", "label", inputs.write_pairs(Path("in.jsonl"), inputs.pairs(corpus, size)))
    for size in (100_000, 1_000_000):
        turns = [turn for record in inputs.transcripts(corpus, size) for turn in record["turns"]]
        measure(
            f"`setting`, one transcript of {size:,} words",
            "setting",
            inputs.write_lines(Path("in.jsonl"), [{"id": 1, "turns": turns}]),
        )
    measure(
        "`label --explain`, 10,000 pairs",
        "label",
        inputs.write_pairs(Path("in.jsonl"), inputs.pairs(corpus, 10_000)),
        "--explain",
    )


def window(corpus, stock: Path) -> None:
    subprocess.run([sys.executable, HERE / "window.py", corpus.folder], check=True)


def main() -> None:
    parts = {part.__name__: part for part in (beside_stock, cold_start, statistics, formats, growth, window)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("stock", type=Path, help="the script of the stock pipelines")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    corpus, stock = inputs.Corpus(arguments.corpus.resolve()), arguments.stock.resolve()
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["LEARNERAPP_HOME"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        print("| Work | Ours | Peer | Times as fast |\n| --- | --- | --- | --- |")
        for name in arguments.only:
            parts[name](corpus, stock)
        os.chdir(HERE)


if __name__ == "__main__":
    main()
