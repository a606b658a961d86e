// Files that the window writes in the background. A failure is reported through Workspace::failed(), and like a
// cancelled export, leaves what was there.
#pragma once

#include <QString>

#include <string>

namespace fl {

class Workspace;

/// The frames of the selected range, or with none the whole history, as Chrome trace JSON.
void exportTrace(Workspace& workspace, const QString& path);
void exportText(Workspace& workspace, const QString& path, std::string text);

} // namespace fl
