// Holds the manual to the product, and makes its pictures: docs/images/update runs the disabled tests.
#include "app/arguments/arguments.h"
#include "app/window/screenshot.h"
#include "app/window/trace_window.h"
#include "core/analysis/console.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/game_trace.h"
#include "tests/support/temporary_folder.h"
#include "widgets/common/language.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QActionGroup>
#include <QDir>
#include <QDockWidget>
#include <QRegularExpression>
#include <QTabWidget>

namespace fl::test {
namespace {

QString pageText(const QString& path) {
    QFile file(QDir(QStringLiteral(FRAMELENS_SOURCE_DIR "/docs")).filePath(path));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

class Manual : public Window {
protected:
    void show(const std::string& source, std::uint32_t frames, Layout layout, const std::string& select = {}) {
        window_.show();
        window_.setLayoutPreset(layout);
        workspace_.open({.source = source, .workers = 2, .pauseAfter = frames, .select = select});
        waitFor("the scene", [this] { return !workspace_.isOpening(); });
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
            step < steps ? player.next() : void();
        }
    }

    static void save(const QImage& image, const char* name) {
        ASSERT_TRUE(image.save(QStringLiteral(FRAMELENS_SOURCE_DIR "/docs/images/%1.png").arg(QLatin1String(name))));
    }

    /// Of the whole window, or of the box round some of its panels.
    void shoot(const char* name, const std::vector<const char*>& panels = {}) {
        for (const char* panel : panels) {
            find<QWidget>(panel).show();
            find<QWidget>(panel).raise();
        }
        int calm = 0;
        waitFor("the picture", [&] {
            calm = workspace_.isSettled() && window_.viewport().isUpToDate() ? calm + 1 : 0;
            return calm > 30;
        });
        QRect box;
        for (const char* panel : panels) {
            box |= find<QWidget>(panel).geometry();
        }
        save(grabMainWindow(window_).copy(box), name);
    }
};

TEST_F(Manual, NamesEveryPanelCVarCounterAndFlag) {
    for (const QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        EXPECT_TRUE(pageText("window.md").contains(dock->windowTitle())) << dock->windowTitle().toStdString();
    }
    for (const CVarInfo& info : allCVars()) {
        const std::string row = "| `" + std::string(info.name) + "` | " + shortest(info.defaultValue) + " | " +
                                shortest(info.min) + " to " + shortest(info.max) + " | " + info.help + " |";
        EXPECT_TRUE(pageText("cvars.md").contains(toQt(row))) << row;
    }
    const QString reference = pageText("command-line.md");
    for (const std::string_view counter : counterNames) {
        EXPECT_TRUE(reference.contains(toQt(counter))) << counter;
    }
    for (CommandHelp program : helpOfPrograms()) {
        program.commands.push_back({.options = program.options});
        for (const CommandHelp& command : program.commands) {
            for (const CommandHelp::Option& option : command.options) {
                EXPECT_TRUE(reference.contains(toQt(option.name))) << option.name;
            }
        }
    }
}

TEST_F(Manual, HasNoLinkThatLeadsNowhere) {
    const QDir docs(QStringLiteral(FRAMELENS_SOURCE_DIR "/docs"));
    int links = 0;
    for (const QString& page : docs.entryList({"*.md"}) + QStringList{"../README.md", "../README.zh_CN.md"}) {
        for (const auto& link : QRegularExpression(R"(\]\(([^)#:]*)#?([^):]*)\))").globalMatch(pageText(page))) {
            const QString target = link.captured(1).isEmpty() ? page : QFileInfo(page).path() + '/' + link.captured(1);
            const QString headings =
                pageText(target).toLower().remove(QRegularExpression("[^\\w\\n #-]")).replace(' ', '-');
            EXPECT_TRUE(docs.exists(target) &&
                        (link.captured(2).isEmpty() || headings.contains("#-" + link.captured(2) + '\n')))
                << page.toStdString() << link.captured().toStdString();
            ++links;
        }
    }
    EXPECT_GT(links, 100);
}

TEST_F(Manual, DISABLED_Town) {
    show("demo:town", 203, Layout::Overview);
    shoot("overview");
    shoot("viewport", {"viewport"});
    workspace_.post(CVarWrite{CVar::ViewDistanceScale, 0.5});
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

TEST_F(Manual, DISABLED_Changes) {
    tourUpTo(1, 3);
    shoot("tour");
    window_.tours().stop();
    shoot("components", {"components"});
    workspace_.breakpoints().add({.on = BreakOn::Demotion});
    shoot("events", {"breakpoints", "eventLog"});
    workspace_.breakpoints().remove(workspace_.breakpoints().entries().front().breakpoint.id);
    tourUpTo(2, 4);
    window_.tours().stop();
    shoot("journey", {"journey"});
}

TEST_F(Manual, DISABLED_Tasks) {
    tourUpTo(3, 1);
    window_.tours().stop();
    shoot("tasks");
    shoot("timeline", {"timeline"});
    tourUpTo(0, 5);
    window_.tours().stop();
    shoot("what-if", {"whatIf"});
}

TEST_F(Manual, DISABLED_Rendering) {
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
        tabs.tabText(tab) == u"Clusters" ? tabs.setCurrentIndex(tab) : void();
    }
    shoot("clusters", {"viewport", "collection"});
}

TEST_F(Manual, DISABLED_Trace) {
    const TemporaryFolder folder;
    TraceWindow shown(folder.write("game.json", GameTrace{.frames = 200, .jitter = 400, .hitchFrame = 120}.json()), {});
    shown.show();
    int calm = 0;
    waitFor("the trace", [&] { return (calm = shown.isSettled() ? calm + 1 : 0) > 30; });
    save(grabMainWindow(shown), "trace");
}

} // namespace
} // namespace fl::test
