// The window, with the command palette, the inspector and dropped files at hand.
#pragma once

#include "app/window/menus/command_palette.h"
#include "core/io/scene/scene_file.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/editor/inspector_view.h"

#include <QAction>
#include <QDropEvent>
#include <QMimeData>

namespace fl::test {

class Editor : public Window {
protected:
    void openNew() { open(std::string(newSceneSource), 1); }
    [[nodiscard]] const Scene& authored() const { return workspace_.document().scene(); }
    [[nodiscard]] Vec3 vectorOf(const char* path, const char* property) const {
        return std::get<Vec3>(authoredValue(authored(), id(path), property).value_or(Vec3(0)));
    }

    void trigger(const char* action) {
        find<QAction>(action).trigger();
        settle();
    }

    void runCommand(const char* words) {
        (new CommandPalette(&window_))->open();
        typeInto(find<QLineEdit>(nullptr, &find<CommandPalette>()), QString::fromLatin1(words));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        activate();
        settle();
    }

    template <class T>
    T& inInspector(const char* name) {
        find<QWidget>("inspector").raise();
        waitFor(name, [&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return find<InspectorView>().findChild<T*>(QString::fromLatin1(name)) != nullptr;
        });
        return find<T>(name, &find<InspectorView>());
    }

    void drop(const std::vector<std::string>& paths, QPoint at = {20, 20}) {
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls),
                               [](const std::string& path) { return QUrl::fromLocalFile(toQt(path)); });
        data.setUrls(urls);
        QDropEvent event(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        static_cast<QObject&>(scene()).event(&event);
        QCoreApplication::processEvents();
    }

    void importByDrop(const std::string& path, QPoint at = {20, 20}) {
        const std::size_t before = authored().imports.size();
        drop({path}, at);
        answer(QStringLiteral("Import"));
        waitFor("the model", [&] { return authored().imports.size() > before; });
        activate();
        settle();
    }

    TemporaryFolder folder_;
};

} // namespace fl::test
