"""Builds the download for this system: a folder that needs no Python, and a zip of it."""

import argparse
import os
import platform
import shutil
import stat
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

HERE = Path(__file__).resolve().parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def draw_icon(path: Path) -> None:
    sys.path.insert(0, str(HERE.parent))
    from mazeviz.render.sprites import mouse
    from mazeviz.render.theme import load_theme

    icon = pygame.Surface((512, 512), pygame.SRCALPHA)
    pygame.draw.rect(icon, load_theme("dark").panel, icon.get_rect(), border_radius=96)
    picture = mouse(560, 320)
    picture = picture.subsurface(picture.get_bounding_rect())
    icon.blit(picture, picture.get_rect(center=icon.get_rect().center))
    pygame.image.save(icon, path)


def freeze(work: Path, folder: Path) -> None:
    draw_icon(work / "icon.png")
    options = ["--log-level", "WARN", "--workpath", work, "--distpath", work / "built"]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *options, HERE / "mazeviz.spec"], check=True
    )
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(work / "built" / "mazeviz.app", folder)
        (folder / "mazeviz").symlink_to("mazeviz.app/Contents/MacOS/mazeviz")
    else:
        shutil.move(work / "built" / "mazeviz", folder)
    shutil.move(work / "built" / "licences", folder)


def pack(folder: Path, target: Path) -> None:
    """`shutil.make_archive` would store a copy of each library for each link to it."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o777) << 16
                archive.writestr(link, os.readlink(path))
            else:
                archive.write(path, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=HERE.parent / "dist", help="default: dist")
    into = parser.parse_args().into.resolve()
    folder = into / f"mazeviz-{SYSTEM}-{platform.machine().lower()}"
    into.mkdir(parents=True, exist_ok=True)
    if folder.exists():
        shutil.rmtree(folder)
    with TemporaryDirectory(dir=into) as work:
        freeze(Path(work), folder)
    shutil.copy(HERE / "README.txt", folder)
    pack(folder, packed := into / f"{folder.name}.zip")
    print(f"{packed}: {packed.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
