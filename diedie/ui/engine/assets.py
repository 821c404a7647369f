"""This module loads models, textures, shaders and fonts, each once and by its full path.

Ursina's own loaders search the folder of the running script, and write caches there.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from panda3d.core import Filename, SamplerState, Shader, Texture
from PIL import Image, WebPImagePlugin  # noqa: F401 - or Pillow would import every format to find this one

from diedie import files
from diedie.ui.engine.mesh import Mesh

_SCENERY_KEPT = 7  # textures: one place, and the next sky of Endless
_keeps_gloss = True
_reading: dict[str, Future[list[Image.Image]]] = {}


def panda_path(path: Path) -> Filename:
    # On Windows, Panda3D finds a file only by the letter case that it has on the disk.
    return Filename.from_os_specific(str(path.resolve()))


def model_path(*parts: str) -> Path:
    return files.shipped("models").joinpath(*parts)


@cache
def model(name: str) -> Mesh:
    """Read one of the game's own OBJ files, in which a vertex's position, normal and uv share one index."""
    rows: dict[str, list[list[str]]] = {"v": [], "vn": [], "vt": [], "f": []}
    for line in model_path(f"{name}.obj").read_text(encoding="ascii").splitlines():
        kind, *values = line.split()
        rows[kind].append([value.partition("/")[0] for value in values])
    columns = [np.array(rows[kind], dtype=np.float32) for kind in ("v", "vn", "vt")]
    # Ursina's space is left-handed, which turns OBJ's winding inside out.
    triangles = np.array(rows["f"], dtype=np.uint32)[:, ::-1] - 1
    return Mesh(np.hstack([*columns, np.ones((len(rows["v"]), 4), dtype=np.float32)]), triangles)


@lru_cache(maxsize=2)
def models_of(folder: str) -> dict[str, Mesh]:
    """Read a place's models by name. Their vertices are coloured, and their uv holds gloss and glow instead."""
    with np.load(model_path(folder, "models.npz")) as arrays:
        return {
            name: Mesh(arrays[f"{name} vertices"].astype(np.float32), arrays[f"{name} triangles"].astype(np.uint32))
            for name in {each.rpartition(" ")[0] for each in arrays}
        }


def read_ahead(*names: str) -> None:
    """Start decoding these textures on another thread, so that they are ready when the window has opened."""
    reader = ThreadPoolExecutor(1)
    _reading.update({name: reader.submit(_read, name) for name in names})
    reader.shutdown(wait=False)


def picture(name: str) -> Image.Image:
    """Read an image from models/textures or, if the name includes a folder, from that folder of models."""
    with Image.open(model_path(f"{name}.webp" if "/" in name else f"textures/{name}.png")) as image:
        return image.convert("RGBA")


def mipmaps(image: Image.Image, most: int = 16) -> list[Image.Image]:
    """Return the image and its successive halves, which Pillow makes faster than Panda3D or software OpenGL."""
    # Our alpha is gloss, so the colours must not be weighted by it. As CMYK, they are four plain channels.
    images = [Image.frombytes("CMYK", image.size, image.tobytes("raw", "BGRA", 0, -1))]
    while max(images[-1].size) > 1 and len(images) < most:
        width, height = images[-1].size
        images.append(images[-1].reduce(2, (0, 0, max(width // 2 * 2, 1), max(height // 2 * 2, 1))))
    return images


def _read(name: str) -> list[Image.Image]:
    image = picture(name)
    if not _keeps_gloss:
        image.putalpha(255)
    return mipmaps(image, most=1 if name.endswith("/panorama") else 16)  # which is only ever enlarged


@cache
def texture(name: str) -> Texture:
    return _loaded(name)


@lru_cache(maxsize=_SCENERY_KEPT)
def scenery(name: str) -> Texture:
    """Load a place's texture. Only the latest few are kept, since all the places together would take 200 MB."""
    return _loaded(name)


def forget_textures(keep_gloss: bool = True) -> None:
    """Empty the caches of textures.

    With `keep_gloss` off, later textures lose their alpha. It holds gloss, which a renderer without shaders would take
    for opacity.
    """
    global _keeps_gloss
    _keeps_gloss = keep_gloss
    texture.cache_clear()
    scenery.cache_clear()


def _loaded(name: str) -> Texture:
    loaded = Texture(name)
    fill(loaded, _reading.pop(name).result() if name in _reading else _read(name))
    loaded.set_keep_ram_image(False)
    loaded.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    if name.rpartition("/")[2] in ("dice", "faces", "stone"):
        # Beyond this level the tiles of an atlas run into each other.
        sampler = SamplerState(loaded.get_default_sampler())
        sampler.set_max_lod(np.log2(loaded.get_x_size() / 64))
        loaded.set_default_sampler(sampler)
    return loaded


def fill(blank: Texture, images: list[Image.Image]) -> None:
    """Replace a texture's picture with these mipmaps, which changes every model that uses it."""
    sampler = SamplerState(blank.get_default_sampler())
    blank.setup_2d_texture(*images[0].size, Texture.T_unsigned_byte, Texture.F_rgba)
    blank.set_default_sampler(sampler)
    blank.set_ram_image(images[0].tobytes())
    for level, image in enumerate(images[1:], start=1):
        memoryview(blank.make_ram_mipmap_image(level))[:] = image.tobytes()  # type: ignore[arg-type]


@cache
def blank_texture() -> Texture:
    white = Texture("blank")
    white.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
    white.set_ram_image(b"\xff\xff\xff\xff")
    return white


@cache
def shader(name: str, *defines: str) -> Shader:
    """Load a shader with these names defined. All are written in GLSL 1.20, the newest that we can use on macOS."""
    stem = Path(__file__).parent / "shaders" / name
    sources = (stem.with_suffix(stage).read_text(encoding="ascii") for stage in (".vert", ".frag"))
    header = "".join(f"\n#define {each}" for each in defines)
    return Shader.make(Shader.SL_GLSL, *(source.replace("\n", f"{header}\n", 1) for source in sources))
