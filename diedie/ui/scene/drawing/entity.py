"""Defines the kinds of Ursina Entity that the scene is built from.

They move in `advance(seconds)`, not in Ursina's `update()`, because a replay and a GIF each keep their own time.
"""

from panda3d.core import ColorAttrib, GeomNode, NodePath, RenderState, TransparencyAttrib

from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NOTHING, Mesh, reshape
from diedie.ui.engine.ursina_api import Entity, destroy, forget_destroyed
from diedie.ui.scene.drawing.shadows import CASTS_SHADOW


class SceneEntity(Entity):
    """Groups other Entities, which take its pose, shader and texture."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent=parent, name=type(self).__name__, ignore=True)

    def destroy(self) -> None:
        """Destroy this Entity and all its children, which Ursina 8 would leave behind."""
        _destroy_family(self)
        forget_destroyed()

    def destroy_children(self) -> None:
        for child in self.children:
            _destroy_family(child)
        forget_destroyed()


class MeshEntity(SceneEntity):
    """Draws one mesh in one call."""

    def __init__(self, parent: NodePath, mesh: Mesh = NOTHING, texture: str = "") -> None:
        super().__init__(parent)
        self.model = NodePath(GeomNode("mesh"))
        # Ursina gives each model a transparency and a colour of its own, which would override a layer's.
        self.model.set_state(RenderState.make(ColorAttrib.make_vertex()))
        if texture:
            self.set_texture(assets.texture(texture))
        self.reshape(mesh)

    def reshape(self, mesh: Mesh) -> None:
        reshape(self.model, mesh)


class GlowLayer(SceneEntity):
    """Groups things that are laid over the scene. They may be see-through, and cast no shadow."""

    def __init__(self, parent: NodePath, glow: float) -> None:
        super().__init__(parent)
        self.set_shader(assets.shader("plain"))
        self.set_shader_input("glow", glow)
        self.set_transparency(TransparencyAttrib.M_alpha)
        self.hide(CASTS_SHADOW)


class Crystal(MeshEntity):
    """Draws a see-through mesh with glints, after the dice and before the marks."""

    def __init__(self, parent: NodePath, mesh: Mesh = NOTHING, order: int = 0) -> None:
        super().__init__(parent, mesh)
        self.set_shader(assets.shader("crystal"))
        self.set_transparency(TransparencyAttrib.M_alpha)
        self.set_depth_write(False)
        self.set_bin("fixed", order)


def _destroy_family(entity: Entity) -> None:
    for child in entity.children:
        _destroy_family(child)
    destroy(entity)
