// Tells a workbook as lode wrote it from one that has been saved since. The seal is a digest of the zip, kept as the
// zip's comment, so whatever program saves the workbook drops or breaks it.
#pragma once

#include "core/writing.hpp"

namespace lode::output {

/// `file` holds a finished zip with no comment.
void seal_workbook(PendingFile& file);

/// A workbook may be replaced only while its seal is intact.
FileKind workbook_kind();

}  // namespace lode::output
