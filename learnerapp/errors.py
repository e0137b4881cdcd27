"""Errors that the user can put right, kept apart from bugs."""

import errno

from learnerapp.messages import Text, tr


class UserError(Exception):
    """Its message is one line that names the file, the line where there is one, and the cause."""

    @property
    def message(self) -> str:
        message: str = self.args[0]
        return message


def file_error(name: object, cause: str, line: int | None = None) -> UserError:
    if line is None:
        return UserError(tr("{file}: {cause}", file=str(name), cause=cause))
    return UserError(tr("{file}, line {line}: {cause}", file=str(name), line=line, cause=cause))


_CAUSES: dict[int | None, Text] = {
    errno.ENOENT: tr("no such file or folder"),
    errno.EACCES: tr("access is denied; it may be read-only, or open in another program"),
    errno.EROFS: tr("the folder is read-only"),
    errno.ENOSPC: tr("the disk is full"),
    errno.EISDIR: tr("it is a folder, not a file"),
}


def system_error(name: object, error: OSError) -> UserError:
    return file_error(name, _CAUSES.get(error.errno) or error.strerror or str(error))
