"""An install from a git URL, which builds everything afresh."""

from e2e.test_install import install, run
from game.cli.site.files import read_folder, write_folder
from game.cli.site.node import ROOT


def test_a_git_url_builds_the_very_same_site(build, tmp_path):
    repository = tmp_path / "repository"
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    paths = [name for name in names.splitlines() if (ROOT / name).is_file()]
    write_folder(repository, {path: (ROOT / path).read_bytes() for path in paths})
    who = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=no"]
    for step in ["init"], ["add", "."], [*who, "commit", "--message=Test"]:
        run("git", *step, cwd=repository)

    # With a cache, uv would keep a checkout and its npm packages from every run.
    command = install(f"git+{repository.as_uri()}", tmp_path / "env", "--no-cache")
    run(command, "build", cwd=tmp_path)
    built, expected = read_folder(tmp_path / "dist"), build()
    assert sorted(built) == sorted(expected)
    assert [path for path in built if built[path] != expected[path]] == []
