#include "app/window/window_program.h"

#include "app/arguments/launch.h"
#include "app/window/main_window.h"
#include "app/window/menus/file_menu.h"
#include "app/window/screenshot.h"
#include "core/base/text.h"
#include "core/editing/scene_imports.h"
#include "core/io/file_types.h"
#include "core/profiles/cost_sets.h"
#include "widgets/common/language.h"
#include "widgets/common/words.h"
#include "widgets/cvars/ini_dialog.h"
#include "widgets/tours/demo_guide.h"
#include "widgets/viewport/viewport_view.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QStandardPaths>

#include <iostream>

namespace fl {
namespace {

struct Startup {
    OpenRequest request;
    QString layout; ///< Empty for the one that was last used.
    ThemeKind theme = ThemeKind::Dark;
    std::vector<IniFile> iniFiles;
    const Tour* tour = nullptr;
    CostSet costs;
};

Result<std::size_t> choose(Message kind, const std::string& name, const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, lowered(name), lowered);
    if (found != names.end()) {
        return Result<std::size_t>(found - names.begin());
    }
    return fail(unknownName(std::move(kind), name, names));
}

Result<Startup> planStartup(const WindowArguments& arguments, const Preferences& preferences) {
    const auto chooseOrLast = [](const Message& kind, const std::string& given, const QString& last,
                                 const std::vector<std::string>& names) {
        return given.empty() ? choose(kind, last.toStdString(), names).value_or(0) : choose(kind, given, names);
    };
    std::vector<std::string> layouts(layoutNames.begin(), layoutNames.end());
    for (const QString& name : preferences.layouts.keys()) {
        if (!LayoutKeeper::isPreset(name)) {
            layouts.push_back(name.toStdString());
        }
    }
    const Result<std::size_t> layout = chooseOrLast(say("layout"), arguments.layout, preferences.layout, layouts);
    const Result<std::size_t> theme = chooseOrLast(say("theme"), arguments.theme, preferences.theme, {"dark", "light"});
    if (!layout || !theme) {
        return tl::unexpected(layout ? theme.error() : layout.error());
    }
    if (!arguments.language.empty() && !languageFor(toQt(arguments.language))) {
        return fail(say("There is no translation for \"%1\". --lang takes en or zh_CN.", arguments.language));
    }
    std::vector<std::string> tours;
    std::ranges::transform(allTours(), std::back_inserter(tours),
                           [](const Tour& tour) { return tour.id.toStdString(); });
    const Result<std::size_t> tour = arguments.tour.empty() ? tours.size() : choose(say("tour"), arguments.tour, tours);
    if (!tour) {
        return tl::unexpected(tour.error());
    }
    const SourceArguments& run = arguments.run;
    const bool isTrace = fileTypeOf(run.source) == FileType::Trace;
    if (const Result<> fits = run.checkFor(isTrace); !fits) {
        return tl::unexpected(fits.error());
    }
    if (!isTrace && arguments.follows) {
        return fail(say("--follow is for a trace that is still being written."));
    }
    if (!arguments.compareWith.empty() && isTrace != (fileTypeOf(arguments.compareWith) == FileType::Trace) &&
        QFileInfo::exists(toQt(arguments.compareWith))) {
        return fail(say(
            "A trace can only be compared with another. `run --trace OUT.json` makes one of a scene or a capture."));
    }
    const bool isCapture = fileTypeOf(run.source) == FileType::Capture;
    if (isCapture && (!run.assignments.empty() || !run.iniFiles.empty() || run.scale != 1 || run.virtualize)) {
        return fail(say(
            "A capture opens as it was recorded, so --set, --cvars, --scale and --virtualize do not apply. To change a "
            "CVar in it, use What if, or resume it."));
    }
    const Result<CostSet> costs = findCostSet(run.costs);
    if (!costs) {
        return tl::unexpected(costs.error());
    }
    // A comparison needs frames that have run, and a screenshot a moment to be taken at.
    std::optional<std::uint32_t> frames = arguments.frames;
    if (!frames && !isCapture && !arguments.compareWith.empty()) {
        constexpr std::uint32_t framesCompared = 100;
        frames = framesCompared;
    } else if (!frames && !isCapture && !arguments.screenshot.empty()) {
        frames = 1;
    }
    return launchOptionsFor(arguments.run).map([&](const LaunchOptions& options) {
        return Startup{{arguments.run.source, arguments.run.scale, options.engine.workers, options.engine.cvars, frames,
                        arguments.select, std::nullopt, run.virtualize},
                       arguments.layout.empty() ? QString() : toQt(layouts[*layout]),
                       static_cast<ThemeKind>(*theme),
                       options.iniFiles,
                       *tour < tours.size() ? &allTours()[*tour] : nullptr,
                       *costs};
    });
}

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// A message box needs someone to close it, which a run that takes a screenshot does not have.
int refuse(const QString& cause, bool showBox) {
    std::cerr << "framelens: " << cause.toStdString() << '\n';
    if (showBox) {
        makeProblemBox(nullptr, cause)->exec();
    }
    return exitBadInput;
}

void quitWithProblem(const QString& problem) {
    QApplication::exit(refuse(problem, false));
}

/// `inputs` are the files that were read, beyond those that the arguments name.
void takeScreenshotAndQuit(QWidget& window, const WindowArguments& arguments, std::vector<std::string> inputs) {
    std::ranges::copy(iniPathsIn(arguments.run.iniFiles), std::back_inserter(inputs));
    inputs.insert(inputs.end(), {arguments.run.source, arguments.compareWith, arguments.run.costs});
    if (const Result<> saved = saveScreenshot(window, arguments.screenshot, inputs); !saved) {
        quitWithProblem(plainText(saved.error().message));
    } else {
        QApplication::exit(0);
    }
}

void startWithScene(MainWindow& window, const WindowArguments& arguments, const Startup& startup, bool isInteractive) {

    const auto firstFailure =
        QObject::connect(&window.workspace().opening(), &Opening::failed, &window,
                         [isInteractive](const QString& cause) { QApplication::exit(refuse(cause, isInteractive)); });
    QObject::connect(
        &window.workspace().playhead(), &Playhead::sceneChanged, &window,
        [&, firstFailure, isInteractive] {
            QObject::disconnect(firstFailure);
            window.setReportsOpenFailures(true);
            if (isInteractive && !startup.iniFiles.empty()) {
                (new IniDialog(window.workspace(), startup.iniFiles, arguments.run.iniChoices, &window))->show();
            }
            window.files().offerRecovery();
        },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    if (!isInteractive) {
        const auto isSettled = [&window] {
            return window.workspace().playhead().hasScene() && window.workspace().isSettled() &&
                   window.viewport().isUpToDate();
        };
        whenSettled(window, isSettled, [&] {
            takeScreenshotAndQuit(window, arguments, modelFilesOf(window.workspace().document().scene()));
        });
    }
    if (startup.tour != nullptr) {
        window.tours().start(*startup.tour);
    } else {
        window.workspace().opening().open(startup.request);
    }
}

void startWithTrace(MainWindow& window, const WindowArguments& arguments, bool isInteractive) {
    Sources& sources = window.workspace().sources();
    const auto firstFailure =
        QObject::connect(&sources, &Sources::openFailed, &window, [isInteractive](const QString& cause) {
            QApplication::exit(cause.isEmpty() ? 0 : refuse(cause, isInteractive));
        });
    QObject::connect(
        &sources, &Sources::opened, &window,
        [&window, firstFailure] {
            QObject::disconnect(firstFailure);
            window.setReportsOpenFailures(true);
        },
        Qt::SingleShotConnection);
    sources.open(arguments.run.source, {{arguments.run.frameSpan},
                                        arguments.run.process,
                                        arguments.follows,
                                        window.workspace().session().historyBudget()});
    if (!isInteractive) {
        const auto isSettled = [&] {
            return sources.currentTrace() != nullptr && sources.current().isReady() &&
                   window.workspace().jobs().running().empty();
        };
        whenSettled(window, isSettled, [&] {
            takeScreenshotAndQuit(window, arguments, sources.currentTrace()->profile()->file->nameTablePaths);
        });
    }
}

} // namespace

int runWindowProgram(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const Result<WindowArguments> arguments = parseWindowArguments(words);
    if (arguments && !arguments->help.empty()) {
        std::cout << arguments->help;
        return 0;
    }
    // A screenshot looks the same whoever takes it, and leaves the user's settings alone.
    const bool isInteractive =
        std::ranges::none_of(words, [](const std::string& word) { return word.starts_with("--screenshot"); });
    const Preferences preferences = isInteractive ? Preferences::load() : Preferences();
    const Result<Startup> startup =
        arguments.and_then([&](const WindowArguments& given) { return planStartup(given, preferences); });
    if (!hasDisplay()) {
        const Message cause =
            startup ? say("There is no display to open a window on. Run it under xvfb-run, or use framelens-cli.")
                    : startup.error().message;
        return refuse(plainText(cause), false);
    }
    ViewportView::chooseBackend();
    // Only the program's name, so that Qt takes none of the options for its own.
    int argumentsForQt = 1;
    const QApplication application(argumentsForQt, argv);
    QApplication::setApplicationName(QStringLiteral("FrameLens"));
    QApplication::setApplicationVersion(toQt(programVersion()));
    QGuiApplication::setDesktopFileName(QStringLiteral("org.framelens.FrameLens"));
    applyLanguage(arguments && !arguments->language.empty() ? toQt(arguments->language) : preferences.language);
    applyTheme(startup ? startup->theme : ThemeKind::Dark);

    if (!startup) {
        return refuse(plainText(startup.error().message), isInteractive);
    }

    MainWindow window;
    window.show();
    window.setReportsOpenFailures(false);
    if (isInteractive) {
        window.remember(preferences);
        window.workspace().store().startAutosave(
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/autosave"));
    } else if (!arguments->compareWith.empty()) {
        QObject::connect(&window.workspace().notices(), &Notices::failed, &window, quitWithProblem);
    }
    window.workspace().session().setHistoryBudget(
        static_cast<std::size_t>(arguments->historyMebibytes.value_or(preferences.historyMebibytes)) << 20U);
    window.workspace().session().setOmissions(arguments->omitted);
    window.workspace().choices().setCosts(startup->costs);
    if (fileTypeOf(arguments->run.source) == FileType::Trace) {
        startWithTrace(window, *arguments, isInteractive);
        if (window.layouts().presetOf(startup->layout) == Layout::Trace) {
            window.showLayout(startup->layout);
        }
    } else {
        // The scene that a plain start opens is no choice of a demo, so the last layout stays.
        const bool namesSource = std::ranges::count(words, arguments->run.source) > 0;
        if (const QString layout =
                startup->layout.isEmpty() && namesSource ? layoutOfDemo(toQt(arguments->run.source)) : startup->layout;
            !layout.isEmpty()) {
            window.showLayout(layout);
        } else if (!isInteractive) {
            window.setLayoutPreset(Layout::Overview);
        }
        startWithScene(window, *arguments, *startup, isInteractive);
        const std::size_t languageWords = arguments->language.empty() ? 0 : 2;
        const bool isPlainStart = words.size() == languageWords;
        if (arguments->welcomes || (isPlainStart && preferences.showsWelcome)) {
            window.showWelcome();
        }
    }
    if (!arguments->compareWith.empty()) {
        window.compareWhenOpen(toQt(arguments->compareWith));
    }
    return QApplication::exec();
}

} // namespace fl
