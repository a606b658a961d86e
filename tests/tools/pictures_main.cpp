// Makes the manual's pictures by driving the real window. docs/images/update runs it.
#include "app/window/screenshot.h"
#include "tests/support/game_trace.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/window/window_driver.h"
#include "widgets/common/language.h"
#include "widgets/common/theme.h"
#include "widgets/tours/demo_guide.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QActionGroup>
#include <QDir>
#include <QDockWidget>
#include <QRegularExpression>
#include <QTabWidget>

namespace fl::test {
namespace {

class Pictures : WindowDriver {
public:
    void ofTown() {
        show("demo:town", 203, Layout::Overview);
        shoot("overview");
        shoot("viewport", {"viewport"});
        workspace_.edits().post(CVarWrite{CVar::ViewDistanceScale, 0.5});
        shoot("cvars", {"cvars"});
        show("demo:town", 203, Layout::Visibility);
        shoot("collection", {"collection"});
        show("demo:town", 203, Layout::Editor);
        shoot("editor");
        show("demo:town", 203, Layout::Compare);
        shoot("findings", {"findings"});
        window_.showWelcome();
        shoot("welcome");
        window_.setLanguage(QStringLiteral("zh_CN"));
        show("demo:town", 203, Layout::Overview);
        shoot("overview_zh_CN");
        applyLanguage(QStringLiteral("en"));
    }

    void ofChanges() {
        tourUpTo(1, 3);
        shoot("tour");
        window_.tours().stop();
        shoot("components", {"components"});
        workspace_.breakpoints().add({.on = BreakOn::Demotion});
        shoot("events", {"eventLog"});
        workspace_.breakpoints().remove(workspace_.breakpoints().entries().front().breakpoint.id);
        tourUpTo(2, 4);
        window_.tours().stop();
        shoot("journey", {"journey"});
    }

    void ofTasks() {
        tourUpTo(3, 1);
        window_.tours().stop();
        shoot("tasks");
        shoot("timeline", {"timeline"});
        shoot("flame-graph", {"flameGraph"});
        tourUpTo(0, 5);
        window_.tours().stop();
        shoot("what-if", {"whatIf"});
    }

    void ofRendering() {
        show("demo:occlusion", 30, Layout::Visibility);
        shoot("inspector", {"why", "outliner"});
        find<QAction>("showDepthBuffer").trigger();
        shoot("occlusion", {"viewport", "why"});
        find<QAction>("showDepthBuffer").actionGroup()->actions().front()->trigger();
        find<QWidget>("popsPanel").raise();
        waitFor("the panel", [this] { return find<QAbstractButton>("flyFlight").isEnabled(); });
        find<QAbstractButton>("flyFlight").click();
        waitFor("the pops", [this] { return find<QAbstractItemView>("pops").model()->rowCount() > 0; });
        find<QAbstractItemView>("pops").setCurrentIndex(find<QAbstractItemView>("pops").model()->index(0, 0));
        shoot("pops", {"popsPanel"});
        show("demo:character", 100, Layout::Animation);
        shoot("animation");
        show("demo:clusters", 10, Layout::Visibility);
        auto& tabs = find<QTabWidget>("collectionTabs");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.tabText(tab) == u"Clusters") {
                tabs.setCurrentIndex(tab);
            }
        }
        shoot("clusters", {"viewport", "collection"});
    }

    void ofTrace() {
        const TemporaryFolder folder;
        window_.show();
        const OpenTrace& trace = workspace_.sources().open(
            folder.write("game.json", GameTrace{.frames = 200, .jitter = 400, .hitchFrame = 120, .workers = 6}.json()));
        waitFor("the trace", [&] { return trace.isReady(); });
        find<QWidget>("differences").raise();
        shoot("trace");
    }

    /// For the welcome page, through each demo's observer.
    void ofDemos() {
        for (const DemoGuide& demo : demoGuides()) {
            show(demo.source.toStdString(), 40, Layout::Editor);
            workspace_.selection().selectAll({});
            waitUntilCalm();
            const QRect view(window_.mapFromGlobal(scene().mapToGlobal(QPoint())), scene().size());
            constexpr QSize size(256, 144);
            const QImage filled = grabMainWindow(window_).copy(view).scaled(size, Qt::KeepAspectRatioByExpanding,
                                                                            Qt::SmoothTransformation);
            const QPoint corner((filled.width() - size.width()) / 2, (filled.height() - size.height()) / 2);
            save(filled.copy({corner, size}), QStringLiteral("resources") + demo.picture.mid(1));
        }
    }

private:
    void show(const std::string& source, std::uint32_t frames, Layout layout, const std::string& select = {}) {
        window_.show();
        window_.setLayoutPreset(layout);
        workspace_.opening().open({.source = source, .workers = 2, .pauseAfter = frames, .select = select});
        waitFor("the scene", [this] { return !workspace_.opening().isOpening(); });
        settle();
    }

    /// To where the request of that step, counted from 1, has been met.
    void tourUpTo(int tour, std::size_t steps) {
        window_.show();
        TourPlayer& player = window_.tours();
        player.start(allTours()[tour]);
        for (std::size_t step = 1; step <= steps; ++step) {
            waitFor("the step", [&] { return player.stage() != TourPlayer::Stage::Preparing; });
            player.actForUser();
            waitFor("its request", [&] { return player.stage() == TourPlayer::Stage::Met; });
            if (step < steps) {
                player.next();
            }
        }
    }

    static void save(const QImage& image, const QString& path) {
        if (!image.save(QStringLiteral(FRAMELENS_SOURCE_DIR "/") + path)) {
            throw std::runtime_error("Could not write the picture " + path.toStdString());
        }
    }

    void waitUntilCalm() {
        int calm = 0;
        waitFor("the picture", [&] {
            const bool isSettled =
                workspace_.playhead().hasScene() ? workspace_.isSettled() : workspace_.jobs().running().empty();
            calm = isSettled && window_.viewport().isUpToDate() ? calm + 1 : 0;
            return calm > 30;
        });
    }

    /// Of the whole window, or of the box round some of its panels.
    void shoot(const char* name, const std::vector<const char*>& panels = {}) {
        for (const char* panel : panels) {
            find<QWidget>(panel).show();
            find<QWidget>(panel).raise();
        }
        waitUntilCalm();
        QRect box;
        for (const char* panel : panels) {
            box |= find<QWidget>(panel).geometry();
        }
        save(grabMainWindow(window_).copy(box), QStringLiteral("docs/images/%1.png").arg(QLatin1String(name)));
    }
};

} // namespace
} // namespace fl::test

int main(int argc, char** argv) {
    using fl::test::Pictures;
    fl::ViewportView::chooseBackend();
    const QApplication application(argc, argv);
    fl::applyTheme(fl::ThemeKind::Dark);
    for (const auto make : {&Pictures::ofDemos, &Pictures::ofTown, &Pictures::ofChanges, &Pictures::ofTasks,
                            &Pictures::ofRendering, &Pictures::ofTrace}) {
        Pictures inNewWindow;
        (inNewWindow.*make)();
    }
}
