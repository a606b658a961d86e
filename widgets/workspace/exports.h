// Files that the window writes in the background. A failure is reported through Workspace::failed(), and like a
// cancelled export, leaves what was there.
#pragma once

#include <QString>

#include <functional>
#include <string>

namespace fl {

class Workspace;

// These two write the frames of the range, or with none the whole history.
void exportCapture(Workspace& workspace, const QString& path);
/// As Chrome trace JSON.
void exportTrace(Workspace& workspace, const QString& path);
/// Gives whether it has begun.
bool exportText(Workspace& workspace, const QString& path, std::string text);
/// `make` runs on another thread.
bool exportText(Workspace& workspace, const QString& path, std::function<std::string()> make);

} // namespace fl
