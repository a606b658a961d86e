// The real window, driven as a user would drive it.
#pragma once

#include "app/window/main_window.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/editor/forms/picker.h"
#include "widgets/viewport/scene_window.h"
#include "widgets/viewport/viewport_view.h"
#include "widgets/workspace/workspace.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

#include <stdexcept>

namespace fl::test {

template <class Condition>
void waitFor(const char* what, Condition condition) {
    if (!QTest::qWaitFor(condition, 120'000)) {
        throw std::runtime_error(std::string("Gave up waiting for ") + what);
    }
}

class WindowDriver {
protected:
    /// With no `pauseAfter` it plays.
    void open(const std::string& source, std::optional<std::uint32_t> pauseAfter, Layout layout = Layout::Overview) {
        window_.show();
        window_.setLayoutPreset(layout);
        activate();
        workspace_.opening().open({.source = source, .workers = 2, .pauseAfter = pauseAfter});
        waitFor("the scene", [this] { return workspace_.playhead().hasScene(); });
        if (pauseAfter) {
            settle();
        }
    }

    void activate() {
        window_.activateWindow();
        waitFor("the window's focus", [this] { return window_.isActiveWindow(); });
    }

    void settle() {
        waitFor("the engine and the viewport", [this] {
            // What is queued may start more work.
            QCoreApplication::processEvents();
            return workspace_.isSettled() && (!scene().isVisible() || scene().isUpToDate()) &&
                   (!gameView().isVisible() || gameView().isUpToDate());
        });
    }

    /// Through the window system, so that shortcuts apply.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window_.windowHandle(), key, modifiers);
        if (!workspace_.playhead().isPlaying()) {
            settle();
        }
    }

    template <class T>
    T& find(const char* name = nullptr, const QObject* within = nullptr) {
        T* found = (within != nullptr ? within : &window_)->findChild<T*>(QString::fromLatin1(name));
        if (found == nullptr) {
            throw std::runtime_error(std::string("A widget is missing: ") + (name != nullptr ? name : ""));
        }
        return *found;
    }

    static void typeInto(QLineEdit& field, const QString& text) {
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    /// Types into the search that has opened, and takes its best match.
    void pickByTyping(const QString& words) {
        waitFor("a picker", [] { return qobject_cast<Picker*>(QApplication::activePopupWidget()) != nullptr; });
        auto& search = find<QLineEdit>(nullptr, QApplication::activePopupWidget());
        QTest::keyClicks(&search, words);
        QTest::keyClick(&search, Qt::Key_Return);
        if (QApplication::activePopupWidget() != nullptr) {
            throw std::runtime_error("The picker has nothing like " + words.toStdString());
        }
        settle();
    }

    /// Waits for a message box, closes it and gives its text.
    std::string dismissMessage() {
        waitFor("a message box",
                [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr; });
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        const QString text = box->text();
        box->close();
        activate();
        return text.toStdString();
    }

    /// Waits for a question that has this answer, chooses it, and gives the question's text.
    static std::string answer(const QString& text) {
        const QMessageBox* box = nullptr;
        QAbstractButton* chosen = nullptr;
        waitFor(text.toStdString().c_str(), [&] {
            box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            for (QAbstractButton* button : box != nullptr ? box->buttons() : QList<QAbstractButton*>()) {
                if (button->text().remove(u'&') == text) {
                    chosen = button;
                }
            }
            return chosen != nullptr;
        });
        std::string question = box->text().toStdString();
        chosen->click();
        QCoreApplication::processEvents();
        return question;
    }

    [[nodiscard]] SceneWindow& scene() const { return *window_.viewport().observerWindow(); }
    [[nodiscard]] SceneWindow& gameView() const { return *window_.viewport().gameWindow(); }
    [[nodiscard]] const FrameState& state() const { return workspace_.playhead().state(); }
    [[nodiscard]] ObjectId id(const char* path) const {
        return findObjectByPath(workspace_.document().scene(), path).value();
    }
    [[nodiscard]] std::uint32_t index(const char* path) const { return state().indexOf(id(path)); }
    [[nodiscard]] const ComponentRow& row(const char* path) const { return state().game.components[index(path)]; }
    [[nodiscard]] Vec3 proxyPosition(const char* path) const {
        return state().render.proxies[index(path)].world.position();
    }
    [[nodiscard]] Verdict verdict(const char* path) const { return verdictOf(state().view(0)->cullOf(index(path))); }
    [[nodiscard]] QPoint pixelOf(Vec3 point) const {
        return scene().camera().project(point).value_or(QPointF(-1, -1)).toPoint();
    }

    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseMove(&scene(), from);
        QTest::mousePress(&scene(), button, modifiers, from);
        for (int step = 1; step <= 4; ++step) {
            QTest::mouseMove(&scene(), from + (to - from) * step / 4);
        }
        QTest::mouseRelease(&scene(), button, modifiers, to);
        settle();
    }

    void dragGizmo(GizmoHandle handle, Vec3 by) {
        const Vec3 grip = scene().gizmo().value_or(Gizmo()).gripOf(handle);
        drag(pixelOf(grip), pixelOf(grip + by));
    }

    MainWindow window_;
    Workspace& workspace_ = window_.workspace();
};

} // namespace fl::test
