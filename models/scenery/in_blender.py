"""Renders a set all the way round: blender -b -P in_blender.py -- SET.npz LIGHT.npy

Blender's own Python runs this, so it imports nothing of ours. Its z is our y.
"""

import sys
from pathlib import Path
from typing import Any

import bpy
import numpy as np


def node(tree: Any, kind: str, inputs: dict[str | int, Any] | None = None, **settings: Any) -> Any:
    made = tree.nodes.new(f"ShaderNode{kind}")
    for name, value in settings.items():
        setattr(made, name, value)
    for socket, value in (inputs or {}).items():
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, made.inputs[socket])
        else:
            made.inputs[socket].default_value = value
    return made


def material(haze: list[float], is_glowing: bool) -> Any:
    made = bpy.data.materials.new("paint")
    made.use_nodes = True
    made.cycles.sample_as_light = False
    tree = made.node_tree

    def maths(operation: str, *values: Any) -> Any:
        return node(tree, "Math", dict(enumerate(values)), operation=operation).outputs[0]

    colour, gloss, glow = (node(tree, "Attribute", attribute_name=name) for name in ("colour", "gloss", "glow"))
    if is_glowing:
        surface = node(tree, "Emission", {0: colour.outputs[0], 1: glow.outputs["Fac"]})
    else:
        matt = node(tree, "BsdfDiffuse", {0: colour.outputs[0]})
        shiny = node(tree, "BsdfGlossy", {0: (1, 1, 1, 1), 1: 0.2})
        share = maths("MULTIPLY", maths("POWER", gloss.outputs["Fac"], 4), node(tree, "Fresnel").outputs[0])
        surface = node(tree, "MixShader", {0: share, 1: matt.outputs[0], 2: shiny.outputs[0]})
    ray = node(tree, "LightPath").outputs
    clear = maths("EXPONENT", maths("MULTIPLY", maths("MULTIPLY", ray["Ray Length"], ray["Is Camera Ray"]), -haze[3]))
    mist = node(tree, "Emission", {0: (*haze[:3], 1)})
    hazy = node(tree, "MixShader", {0: clear, 1: mist.outputs[0], 2: surface.outputs[0]})
    tree.links.new(hazy.outputs[0], tree.nodes["Material Output"].inputs[0])
    return made


def add(data: Any) -> Any:
    made = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(made)
    return made


def add_solids(given: Any, is_glowing: bool) -> None:
    vertices, triangles = given["vertices"], given["triangles"]
    mesh = bpy.data.meshes.new("solids")
    mesh.from_pydata(
        vertices[:, [0, 2, 1]].tolist(), [], triangles[(vertices[triangles[:, 0], 7] > 0) == is_glowing].tolist()
    )
    mesh.attributes.new("colour", "FLOAT_COLOR", "POINT").data.foreach_set("color", (vertices[:, 8:] ** 2.2).ravel())
    for name, column in (("gloss", 6), ("glow", 7)):
        mesh.attributes.new(name, "FLOAT", "POINT").data.foreach_set("value", vertices[:, column].copy())
    mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))
    mesh.materials.append(material(given["haze"].tolist(), is_glowing))
    solids = add(mesh)
    # What glows is only seen: small bright things would light the set with specks. The lamps do that, from inside them.
    solids.visible_shadow = solids.visible_diffuse = not is_glowing


def add_sky(sky: Any) -> None:
    height, width, _ = sky.shape
    image = bpy.data.images.new("sky", width, height, float_buffer=True)
    image.pixels.foreach_set(np.dstack([sky[::-1], np.ones((height, width))]).astype(np.float32).ravel())
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    tree = world.node_tree
    ahead = node(tree, "Mapping", {0: node(tree, "TexCoord").outputs[0], "Rotation": (0, 0, -np.pi / 2)})
    picture = node(tree, "TexEnvironment", {0: ahead.outputs[0]}, image=image)
    tree.links.new(picture.outputs[0], tree.nodes["Background"].inputs[0])
    world.cycles.sampling_method = "NONE"


def render(given: Any, path: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene, (width, height, samples) = bpy.context.scene, given["size"].tolist()
    for is_glowing in (False, True):
        add_solids(given, is_glowing)
    add_sky(given["sky"])
    for x, y, z, radius, power, *colour in given["lamps"].tolist():
        lamp = bpy.data.lights.new("lamp", "POINT")
        lamp.energy, lamp.color, lamp.shadow_soft_size = power, colour, radius
        add(lamp).location = x, z, y
    lens = bpy.data.cameras.new("eye")
    lens.type, lens.clip_end, lens.cycles.panorama_type = "PANO", 5000, "EQUIRECTANGULAR"
    lens.cycles.latitude_min, lens.cycles.latitude_max = np.radians(given["elevations"]).tolist()
    scene.camera = add(lens)
    scene.camera.location, scene.camera.rotation_euler = (0, 0, float(given["eye"])), (np.pi / 2, 0, 0)
    scene.render.engine, scene.render.resolution_x, scene.render.resolution_y = "CYCLES", width, height
    cycles = scene.cycles
    cycles.samples, cycles.max_bounces, cycles.use_denoising, cycles.sample_clamp_indirect = samples, 2, False, 3
    cycles.caustics_reflective = False
    scene.render.image_settings.file_format, scene.render.filepath = "OPEN_EXR", str(path.with_suffix(".exr"))
    bpy.ops.render.render(write_still=True)
    pixels = np.array(bpy.data.images.load(scene.render.filepath).pixels[:], dtype=np.float32)
    np.save(path, pixels.reshape(height, width, 4)[::-1, :, :3])


if __name__ == "__main__":
    render(np.load(sys.argv[-2]), Path(sys.argv[-1]))
