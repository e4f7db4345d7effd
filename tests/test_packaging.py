import shutil
import subprocess
import sys
import sysconfig
import zipfile

from support import ROOT

BUILD = "import sys; from setuptools import build_meta; build_meta.build_wheel(sys.argv[1])"
# The wheel comes first on the path, and with -S no editable install can fill a gap in it.
RUN = """
import sys
sys.path[:0] = [sys.argv.pop(1), sys.argv.pop(1)]
from wordsdb.cli import main
main()
"""


def test_the_wheel_installs_one_name_and_does_the_main_job_outside_the_checkout(tmp_path):
    litter = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__", "typings")
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=litter)
    subprocess.run([sys.executable, "-c", BUILD, tmp_path], cwd=source, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed := tmp_path / "installed")
    assert [path.name for path in installed.iterdir() if path.suffix != ".dist-info"] == ["wordsdb"]
    for data in "py.typed", "web/page/index.html", "wordlists/SCOWL-COPYRIGHT":
        assert (installed / "wordsdb" / data).exists()

    libraries = sysconfig.get_path("purelib")
    query = [sys.executable, "-S", "-c", RUN, installed, libraries, "countdown", "gyhdnoeur"]
    done = subprocess.run(query, cwd=tmp_path, capture_output=True, text=True)
    assert "greyhound" in done.stdout, done.stderr
