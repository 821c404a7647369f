"""Besides playing the player's own levels, the chooser can edit, share, import and delete them."""

from collections.abc import Callable
from functools import partial

from diedie.campaign.catalogue import Listing, my_folder
from diedie.campaign.deleting import bring_back, delete_level
from diedie.errors import BadInput
from diedie.ui.screens.context import Context
from diedie.ui.screens.routes import ToEditor
from diedie.ui.screens.sharing import ShareDialog, import_dialog
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import ButtonSpec
from diedie.words import tr


class MyLevels:
    """`on_change` is given the id of a level that has joined the folder, or None when one has left it."""

    def __init__(self, context: Context, on_change: Callable[[str | None], None]) -> None:
        self._context, self._on_change = context, on_change
        self._deleted: Listing | None = None  # the latest, while the chooser is open

    @property
    def remark(self) -> str:
        if self._deleted:
            return tr(
                "{title} is deleted. It waits in the editor, under Open, Deleted.", title=self._deleted.title[:60]
            )
        folder = str(my_folder())
        return tr("These are the files in {folder}", folder=folder if len(folder) < 70 else "..." + folder[-64:])

    def buttons(self) -> list[ButtonSpec]:
        first = ButtonSpec(tr("Open the editor"), self._context.going(ToEditor()))
        if self._deleted:
            first = ButtonSpec(tr("Bring it back"), partial(self._bring_back, self._deleted), is_main=True)
        return [first, ButtonSpec(tr("Import a code"), self._import)]

    def buttons_for(self, listing: Listing) -> list[ButtonSpec]:
        return [
            ButtonSpec(tr("Edit"), self._context.going(ToEditor(listing.path))),
            *([] if listing.error else [ButtonSpec(tr("Share"), partial(self._share, listing))]),
            ButtonSpec(tr("Delete"), partial(self._delete, listing)),
        ]

    def _delete(self, listing: Listing) -> None:
        try:
            self._deleted = delete_level(listing)
        except BadInput as error:
            self._context.notices.tell(str(error), theme.BAD)
        self._on_change(None)

    def _bring_back(self, listing: Listing) -> None:
        self._deleted = None
        try:
            self._on_change(bring_back(listing))
        except BadInput as error:
            self._context.notices.tell(str(error), theme.BAD)

    def _import(self) -> None:
        self._context.dialogs.open(import_dialog(self._context, self._on_change))

    def _share(self, listing: Listing) -> None:
        self._context.dialogs.open(ShareDialog(self._context, listing.level))
