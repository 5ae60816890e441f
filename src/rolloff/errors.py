"""Everything that Rolloff refuses. Each message is written for the person who asked."""


class Refused(Exception):
    """A request that was turned down, and changed nothing."""


class Invalid(Refused, ValueError):
    """The input makes no sense as written."""


class Illegal(Refused):
    """The input makes sense, but the rules or the moment do not allow it."""


class NotYours(Refused):
    """It is another seat's business."""


class Unknown(Refused):
    """There is no such thing, or none that this seat may know of. The two read alike."""


class FileTrouble(Refused):
    """A campaign file cannot be opened, made or written."""
