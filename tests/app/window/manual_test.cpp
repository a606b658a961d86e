// Holds the manual to the product.
#include "app/arguments/arguments.h"
#include "core/analysis/explain/console.h"
#include "tests/support/window/window_fixture.h"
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

class Manual : public Window {};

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

} // namespace
} // namespace fl::test
