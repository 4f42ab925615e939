# What PyInstaller collects, and the two programs that it makes. build.py runs this.

import pkgutil
import shutil
import subprocess
import sys
import sysconfig
from fnmatch import fnmatch
from pathlib import Path

sys.path.insert(0, SPECPATH)
from licences import copy_licences

PROJECT = Path(SPECPATH).parent
ICON = None if sys.platform == "linux" else str(Path(workpath).parent / "icon.png")
UNUSED_MODULES = [
    # Python's own tools and tests.
    *("test", "idlelib", "turtledemo", "ensurepip", "lib2to3", "distutils", "pydoc_data"),
    # Line editing at a prompt, whose library is under the GPL.
    "readline",
    # What our libraries take if it happens to be installed. ffmpeg would add half to the size.
    *("imageio_ffmpeg", "setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "rich"),
    *("IPython", "matplotlib", "pandas", "scipy", "yaml"),
    # Sound, and AVIF pictures.
    *("pygame.mixer", "pygame.mixer_music", "PIL._avif", "PIL.AvifImagePlugin"),
]
UNUSED_FILES = [
    # pygame_gui's fonts for languages that it is never set to.
    "pygame_gui/data/NotoSans[A-Z]*",
    # Sound, on Windows.
    *("*SDL2_mixer.dll", "*portmidi.dll", "*libogg*", "*libopus*", "*libwavpack*", "*libxmp*"),
    # Every Linux desktop has these, and its graphics drivers may need newer ones than ours.
    *("libstdc++.so*", "libgcc_s.so*", "libX11.so*"),
]


def modules_in(folder, package):
    """Many modules are imported by name, which PyInstaller cannot follow."""
    for path in folder.rglob("*.py"):
        parts = path.relative_to(folder).with_suffix("").parts
        if not {"test", "tests", "__main__"} & set(parts):
            yield ".".join([package, *parts]).removesuffix(".__init__")


def standard_modules():
    present = {module.name for module in pkgutil.iter_modules()}
    for name in sorted(sys.stdlib_module_names & present - set(UNUSED_MODULES)):
        yield name
        yield from modules_in(Path(sysconfig.get_path("stdlib")) / name, name)


def needed(files):
    for name, source, kind in files:
        if not any(fnmatch(Path(name).as_posix(), pattern) for pattern in UNUSED_FILES):
            yield name, source, kind


def stripped(name, source, kind):
    """Python's own libraries may carry debugging symbols. Stripping those of wheels breaks some."""
    if sys.platform == "linux" and ("libpython" in name or "lib-dynload" in name):
        source = shutil.copy(source, workpath)
        subprocess.run(["strip", source], check=True)
    return name, source, kind


analysis = Analysis(
    [str(PROJECT / "packaging" / "program.py")],
    pathex=[str(PROJECT)],
    datas=[(str(PROJECT / "assets"), "assets")],
    hiddenimports=[*modules_in(PROJECT / "mazeviz", "mazeviz"), *standard_modules()],
    excludes=UNUSED_MODULES,
    # The code panel needs the source, and a quick start needs the compiled form.
    module_collection_mode={"mazeviz": "pyz+py"},
)
files = list(needed(analysis.binaries + analysis.datas))
copy_licences([source for _, source, _ in files + analysis.pure], Path(DISTPATH) / "licences")
modules = PYZ(analysis.pure)
programs = [
    EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=ICON,
        upx=False,
    )
    for name, console in [("mazeviz-window", False), ("mazeviz", True)]
]
folder = COLLECT(*programs, [stripped(*file) for file in files], name="mazeviz", upx=False)

if sys.platform == "darwin":
    any_file = {
        "CFBundleTypeRole": "Viewer",
        "LSItemContentTypes": ["public.data"],
        "LSHandlerRank": "None",
    }
    BUNDLE(
        folder,
        name="mazeviz.app",
        icon=ICON,
        info_plist={
            "CFBundleExecutable": "mazeviz-window",
            "CFBundleDocumentTypes": [any_file],
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
