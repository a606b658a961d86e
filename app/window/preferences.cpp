#include "app/window/preferences.h"

#include "app/arguments/arguments.h"

#include <QSettings>

namespace fl {

namespace {

/// Calls `visit(key, member)` for each.
template <class Self, class Visit>
void forEachPreference(Self& self, Visit visit) {
    visit("window/geometry", self.geometry);

    visit("window/layout", self.layout);
    visit("window/traceLayout", self.traceLayout);
    visit("window/theme", self.theme);
    visit("units/centimetres", self.centimetres);
    visit("gizmo/local", self.gizmo.local);
    visit("gizmo/snap", self.gizmo.snaps);
    visit("gizmo/moveStep", self.gizmo.steps[GizmoMode::Move]);
    visit("gizmo/rotateStep", self.gizmo.steps[GizmoMode::Rotate]);
    visit("gizmo/scaleStep", self.gizmo.steps[GizmoMode::Scale]);
    visit("files/recent", self.recentFiles);
    visit("history/mebibytes", self.historyMebibytes);
    visit("window/language", self.language);
    visit("window/welcome", self.showsWelcome);
    visit("history/askBeforeDiscarding", self.asksBeforeDiscarding);
}

QSettings openSettings() {
    return {QSettings::IniFormat, QSettings::UserScope, QStringLiteral("FrameLens"), QStringLiteral("FrameLens")};
}

/// A file without one is of version 1, which had the docks of only the last layout.
constexpr int settingsVersion = 2;

KeptLayouts readLayouts(QSettings& settings, const QString& last) {
    KeptLayouts layouts;
    const int count = settings.beginReadArray("layouts");
    for (int place = 0; place < count; ++place) {
        settings.setArrayIndex(place);
        layouts[settings.value("name").toString()] = {
            layoutNames.keyOf(settings.value("preset").toString().toStdString()).value_or(Layout::Overview),
            {settings.value("docks").toByteArray(), settings.value("viewport", true).toBool()},
            {settings.value("savedDocks").toByteArray(), settings.value("savedViewport", true).toBool()}};
    }
    settings.endArray();
    if (settings.contains("window/docks") && layoutNames.keyOf(last.toStdString())) {
        layouts[last].latest = {settings.value("window/docks").toByteArray()};
    }
    layouts.remove({});
    return layouts;
}

void writeLayouts(QSettings& settings, const KeptLayouts& layouts) {
    settings.remove("window/docks");
    settings.remove("layouts");
    settings.beginWriteArray("layouts");
    int place = 0;
    for (auto layout = layouts.begin(); layout != layouts.end(); ++layout) {
        if (!layout->latest.docks.isEmpty()) {
            settings.setArrayIndex(place++);
            settings.setValue("name", layout.key());
            settings.setValue("preset", LayoutKeeper::nameOf(layout->preset));
            settings.setValue("docks", layout->latest.docks);
            settings.setValue("viewport", layout->latest.showsViewport);
            settings.setValue("savedDocks", layout->saved.docks);
            settings.setValue("savedViewport", layout->saved.showsViewport);
        }
    }
    settings.endArray();
}

TraceBookmarks readBookmarks(QSettings& settings) {
    TraceBookmarks bookmarks;
    const int count = settings.beginReadArray("bookmarks");
    for (int place = 0; place < count; ++place) {
        settings.setArrayIndex(place);
        const Nanoseconds time =
            std::clamp<Nanoseconds>(settings.value("nanoseconds").toLongLong(), -TraceLimits::time, TraceLimits::time);
        bookmarks[settings.value("trace").toString()].push_back({time, settings.value("name").toString()});
    }
    settings.endArray();
    return bookmarks;
}

void writeBookmarks(QSettings& settings, const TraceBookmarks& bookmarks) {
    settings.remove("bookmarks");
    settings.beginWriteArray("bookmarks");
    int place = 0;
    for (auto trace = bookmarks.begin(); trace != bookmarks.end(); ++trace) {
        for (const Bookmark& bookmark : *trace) {
            settings.setArrayIndex(place++);
            settings.setValue("trace", trace.key());
            settings.setValue("nanoseconds", qlonglong{bookmark.time});
            settings.setValue("name", bookmark.name);
        }
    }
    settings.endArray();
}

/// Calls `visit(key, member)` for each.
template <class Choice, class Visit>
void forEachLaneSwitch(Choice& choice, Visit visit) {
    visit("folded", choice.isFolded);
    visit("hidden", choice.isHidden);
    visit("pinned", choice.isPinned);
}

TraceLanes readLanes(QSettings& settings) {
    TraceLanes lanes;
    const int count = settings.beginReadArray("lanes");
    for (int place = 0; place < count; ++place) {
        settings.setArrayIndex(place);
        LaneChoice& choice = lanes[settings.value("trace").toString()][settings.value("key").toString().toStdString()];
        forEachLaneSwitch(choice, [&settings](const char* key, std::optional<bool>& isOn) {
            if (settings.contains(key)) {
                isOn = settings.value(key).toBool();
            }
        });
        if (settings.contains("group")) {
            choice.group = settings.value("group").toString().toStdString();
        }
        if (settings.contains("place")) {
            choice.place = settings.value("place").toUInt();
        }
    }
    settings.endArray();
    return lanes;
}

void writeLanes(QSettings& settings, const TraceLanes& lanes, const QStringList& traces) {
    settings.remove("lanes");
    settings.beginWriteArray("lanes");
    int place = 0;
    for (const QString& trace : traces) {
        for (const auto& [lane, choice] : lanes.value(trace)) {
            settings.setArrayIndex(place++);
            settings.setValue("trace", trace);
            settings.setValue("key", QString::fromStdString(lane));
            forEachLaneSwitch(choice, [&settings](const char* key, const std::optional<bool>& isOn) {
                if (isOn) {
                    settings.setValue(key, *isOn);
                }
            });
            if (choice.group) {
                settings.setValue("group", QString::fromStdString(*choice.group));
            }
            if (choice.place) {
                settings.setValue("place", qulonglong{*choice.place});
            }
        }
    }
    settings.endArray();
}

} // namespace

Preferences Preferences::load() {
    Preferences loaded;
    QSettings settings = openSettings();
    forEachPreference(loaded, [&settings]<class T>(const char* key, T& member) {
        member = settings.value(key, member).template value<T>();
    });
    loaded.layouts = readLayouts(settings, loaded.layout);
    loaded.bookmarks = readBookmarks(settings);
    loaded.lanes = readLanes(settings);
    constexpr float largestStep = 1000;
    const auto isValidStep = [](float step) { return step > 0 && step < largestStep; };
    if (!std::ranges::all_of(loaded.gizmo.steps, isValidStep)) {
        loaded.gizmo.steps = GizmoOptions().steps;
    }
    if (loaded.historyMebibytes < leastHistoryMebibytes || loaded.historyMebibytes > mostHistoryMebibytes) {
        loaded.historyMebibytes = Preferences().historyMebibytes;
    }
    return loaded;
}

void Preferences::store() const {
    QSettings settings = openSettings();
    forEachPreference(*this, [&settings]<class T>(const char* key, const T& member) {
        // Qt would write a float as bytes.
        settings.setValue(key, std::conditional_t<std::same_as<T, float>, double, T>(member));
    });
    settings.setValue("version", settingsVersion);
    writeLayouts(settings, layouts);
    writeBookmarks(settings, bookmarks);
    writeLanes(settings, lanes, recentFiles);
}

} // namespace fl
