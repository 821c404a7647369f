"""Add the campaign as it now is to levels/released.txt, at each release: python -m levels.list_release"""

from pathlib import Path

from diedie.campaign.catalogue import campaign
from diedie.campaign.course import fingerprint_of

RELEASED = Path(__file__).resolve().parent / "released.txt"


def main() -> None:
    lines = {f"{listing.id} {fingerprint_of(listing.level)}" for listing in campaign()}
    lines.update(RELEASED.read_text(encoding="utf-8").splitlines())
    RELEASED.write_text("\n".join(sorted(lines)) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
