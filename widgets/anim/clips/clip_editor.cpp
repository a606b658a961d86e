#include "widgets/anim/clips/clip_editor.h"

#include "core/editing/graph_edits.h"
#include "core/editing/montage_edits.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"
#include "widgets/editor/definitions/definition_kinds.h"

namespace fl {
namespace {

Result<> checkMarks(std::span<const ClipMark> marks) {
    for (const ClipMark& mark : marks) {
        if (Result<> named = checkNewName(mark.name, {}); !named) {
            return named;
        }
    }
    return {};
}

/// That a file can have it.
Result<> checkClipEdit(const ClipEdit& edit) {
    const std::vector<ClipMark> notifies = edit.notifies.value_or(std::vector<ClipMark>());
    const std::vector<ClipMark> markers = edit.markers.value_or(std::vector<ClipMark>());
    std::size_t longest = std::max({notifies.size(), markers.size(), edit.curves.size()});
    std::vector<std::string> names;
    for (const CurveEdit& curve : edit.curves) {
        if (Result<> named = checkNewName(curve.name, names); !named) {
            return named;
        }
        if (curve.keys.empty()) {
            return fail(say("A curve has at least one key, and its keys are in order of time."));
        }
        names.push_back(curve.name);
        longest = std::max(longest, curve.keys.size());
    }
    if (longest > ClipEdit::mostOfEach) {
        return fail(say("A clip has at most %1 each of notifies, markers and curves, and a curve as many keys.",
                        ClipEdit::mostOfEach));
    }
    std::set<float> times;
    if (!std::ranges::all_of(markers, [&times](const ClipMark& marker) { return times.insert(marker.time).second; })) {
        return fail(say("Two sync markers cannot be at the same time."));
    }
    return checkMarks(notifies).and_then([&] { return checkMarks(markers); });
}

} // namespace

ClipEditor::ClipEditor(Document& document, std::string clip)
    : document_(document), name_(std::move(clip)), stored_(editOf(document.scene().clipEdits, name_)) {
    const std::vector<Clip>& clips = document.assets()->clips;
    const Clip& own = clips[indexOfName(clips, name_)];
    duration_ = own.duration;
    notifies_ = stored_.notifies.value_or(own.notifies);
    markers_ = stored_.markers.value_or(own.markers);
}

std::vector<LaneContents> ClipEditor::lanes() const {
    std::vector<LaneContents> all{{{ClipLane::Kind::Notifies}, tr("Notifies")},
                                  {{ClipLane::Kind::Markers}, tr("Sync markers")}};
    for (LaneContents& lane : all) {
        for (const ClipMark& mark : marks(lane.lane.kind).value) {
            lane.points.push_back({toQt(mark.name), mark.time});
        }
    }
    const std::vector<Montage>& montages = document_.scene().montages;
    for (std::size_t index = 0; index < montages.size(); ++index) {
        if (montages[index].clipName == name_) {
            all.push_back({{ClipLane::Kind::Montage, index}, tr("Montage: %1").arg(nameText(montages[index].name))});
            for (const MontageSection& section : montages[index].sections) {
                all.back().points.push_back({toQt(section.name), section.start});
            }
        }
    }
    for (std::size_t index = 0; index < stored_.curves.size(); ++index) {
        all.push_back({{ClipLane::Kind::Curve, index}, tr("Curve: %1").arg(nameText(stored_.curves[index].name))});
        for (const auto& [time, value] : stored_.curves[index].keys) {
            all.back().points.push_back({{}, time, value});
        }
    }
    return all;
}

Bound<Scene> ClipEditor::scene() const {
    return boundScene(document_, tr("Edit %1").arg(nameText(nameWithinModel(document_.scene(), name_))));
}

Bound<ClipEdit> ClipEditor::edit() const {
    const Bound<ClipEdit> bound{
        document_, stored_, [whole = scene().change, name = name_](const Bound<ClipEdit>::Change& change) {
            return whole([&](Scene& edited) { return changeEdit(edited.clipEdits, name, change); });
        }};
    return bound.checkedBy(checkClipEdit);
}

Bound<std::vector<ClipMark>> ClipEditor::marks(ClipLane::Kind kind) const {
    const bool isNotifies = kind == ClipLane::Kind::Notifies;
    const std::vector<ClipMark>& shown = isNotifies ? notifies_ : markers_;
    // A model's clips have none of their own to take the place of.
    const bool isImported = importOfAsset(document_.scene(), name_) != nullptr;
    return {document_, shown,
            [whole = edit().change, isNotifies, isImported, shown](const Bound<std::vector<ClipMark>>::Change& change) {
                return whole([&](ClipEdit& edited) {
                    std::vector<ClipMark> changed = shown;
                    return change(changed).map([&] {
                        std::optional<std::vector<ClipMark>>& stored = isNotifies ? edited.notifies : edited.markers;
                        if (changed.empty() && isImported) {
                            stored.reset();
                        } else if (changed != shown) {
                            stored = std::move(changed);
                        }
                    });
                });
            }};
}

Bound<CurveEdit> ClipEditor::curve(std::size_t index) const {
    return edit().part(&ClipEdit::curves).item(index).checkedBy([](CurveEdit& edited) {
        std::ranges::stable_sort(edited.keys, {}, &CurveKey::time);
        return Result<>();
    });
}

Bound<Montage> ClipEditor::montage(std::size_t index) const {
    return scene().part(&Scene::montages).item(index).checkedBy([seconds = duration_](Montage& edited) {
        return checkSections(edited, seconds);
    });
}

PropertyDesc ClipEditor::timeProperty() const {
    return Described("time", phrase("Time")).unit("s").range(0, widened(duration_));
}

std::vector<FormRow> ClipEditor::curveRows(std::size_t index) const {
    const std::vector columns{fieldOf(&CurveKey::time, timeProperty()),
                              fieldOf(&CurveKey::value, Described("value", phrase("Value")))};
    const auto addKey = [seconds = duration_](std::vector<CurveKey>& keys) {
        keys.push_back({std::max(seconds, keys.back().time), keys.back().value});
    };
    return {FormNote{.text = tr("Curve"), .isTitle = true},
            curve(index).field(&CurveEdit::name, Described("name", phrase("Name")).names(NamedThing::Curve)),
            tableOf(curve(index).part(&CurveEdit::keys),
                    Described("keys", phrase("Keys"), phrase("Its value is linear between them.")), columns, addKey)};
}

std::vector<FormRow> ClipEditor::rowsFor(const ClipChoice& choice) const {
    const auto [kind, owner] = choice.lane;
    if (kind == ClipLane::Kind::Montage) {
        std::vector<FormRow> rows = montageRows(scene(), owner);
        rows.insert(rows.begin(), FormNote{.text = tr("Montage"), .isTitle = true});
        return rows;
    }
    if (kind == ClipLane::Kind::Curve) {
        return curveRows(owner);
    }
    if (choice.point == noIndex) {
        return {FormNote{.text = toQt(nameWithinModel(document_.scene(), name_)), .isTitle = true},
                FormNote{tr("Double-click a lane to put something on it, and drag that to move it. All of it stays "
                            "when the model is read again.")}};
    }
    const bool isNotify = kind == ClipLane::Kind::Notifies;
    const Bound<ClipMark> mark = marks(kind).item(choice.point);
    return {FormNote{.text = isNotify ? tr("Notify") : tr("Sync marker"), .isTitle = true},
            mark.field(&ClipMark::name,
                       Described("name", phrase("Name")).names(isNotify ? NamedThing::Notify : NamedThing::Marker)),
            mark.field(fieldOf(&ClipMark::time, timeProperty()), mark.value)};
}

Result<ClipChoice> ClipEditor::addPoint(ClipLane lane, float time) const {
    ClipChoice added{lane};
    Result<> done;
    if (lane.kind == ClipLane::Kind::Montage) {
        done = montage(lane.owner).change([&](Montage& edited) {
            return addSection(edited, time, duration_).map([&](std::uint32_t place) { added.point = place; });
        });
    } else if (lane.kind == ClipLane::Kind::Curve) {
        done = curve(lane.owner).doing([&](CurveEdit& edited) {
            added.point = static_cast<std::uint32_t>(std::ranges::upper_bound(edited.keys, time, {}, &CurveKey::time) -
                                                     edited.keys.begin());
            edited.keys.push_back({time, 1});
        })();
    } else {
        done = marks(lane.kind).doing([&](std::vector<ClipMark>& edited) {
            added.point = static_cast<std::uint32_t>(edited.size());
            edited.push_back({freeName(edited, lane.kind == ClipLane::Kind::Notifies ? "Notify" : "Marker"), time});
        })();
    }
    return done.map([&] { return added; });
}

Result<ClipChoice> ClipEditor::addCurve() const {
    const ClipChoice added{{ClipLane::Kind::Curve, stored_.curves.size()}};
    return edit()
        .doing([seconds = duration_](ClipEdit& edited) {
            edited.curves.push_back({freeName(edited.curves, "Curve"), {{0, 0}, {seconds, 0}}});
        })()
        .map([&] { return added; });
}

Result<ClipChoice> ClipEditor::addMontage() const {
    ClipChoice added{{ClipLane::Kind::Montage}};
    return scene().doing([&](Scene& edited) { added.lane.owner = fl::addMontage(edited, name_); })().map(
        [&] { return added; });
}

Result<> ClipEditor::movePoint(const ClipChoice& choice, float time) const {
    const std::uint32_t point = choice.point;
    if (choice.lane.kind == ClipLane::Kind::Montage) {
        return montage(choice.lane.owner).doing([&](Montage& edited) { edited.sections[point].start = time; })();
    }
    if (choice.lane.kind == ClipLane::Kind::Curve) {
        return curve(choice.lane.owner).doing([&](CurveEdit& edited) { edited.keys[point].time = time; })();
    }
    return marks(choice.lane.kind).doing([&](std::vector<ClipMark>& edited) { edited[point].time = time; })();
}

Result<> ClipEditor::remove(const ClipChoice& choice) const {
    const std::size_t owner = choice.lane.owner;
    const std::uint32_t point = choice.point;
    if (choice.lane.kind == ClipLane::Kind::Montage) {
        return scene().doing([&](Scene& edited) {
            if (point == noIndex) {
                montageKind().remove(edited, owner);
            } else {
                removeSection(edited.montages[owner], point);
            }
        })();
    }
    if (choice.lane.kind == ClipLane::Kind::Curve) {
        return edit().doing([&](ClipEdit& edited) {
            if (point == noIndex || edited.curves[owner].keys.size() == 1) {
                eraseAt(edited.curves, owner);
            } else {
                eraseAt(edited.curves[owner].keys, point);
            }
        })();
    }
    return point != noIndex ? marks(choice.lane.kind).doing(eraseAt<ClipMark>)(std::size_t{point}) : Result<>();
}

} // namespace fl
