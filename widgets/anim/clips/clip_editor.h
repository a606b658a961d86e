// What stands on one clip's timeline, and the edits to it. Each is one step of undo.
#pragma once

#include "widgets/editor/forms/bound.h"
#include "widgets/editor/forms/form_rows.h"

#include <QCoreApplication>

namespace fl {

/// A row of the timeline.
struct ClipLane {
    enum class Kind : std::uint8_t { Notifies, Markers, Montage, Curve };

    Kind kind = Kind::Notifies;
    std::size_t owner = 0; ///< Its place among the scene's montages, or among the clip's edited curves.

    bool operator==(const ClipLane&) const = default;
};

struct ClipPoint {
    QString text;
    float time = 0;
    float value = 0; ///< Of a curve's key.
};

struct LaneContents {
    ClipLane lane;
    QString title;
    std::vector<ClipPoint> points;
};

/// A lane, and one of its points or none.
struct ClipChoice {
    ClipLane lane;
    std::uint32_t point = noIndex;

    bool operator==(const ClipChoice&) const = default;
};

/// It is made anew for each version of the document. The clip must exist.
class ClipEditor {
    Q_DECLARE_TR_FUNCTIONS(ClipEditor)

public:
    ClipEditor(Document& document, std::string clip);

    [[nodiscard]] float duration() const { return duration_; }
    [[nodiscard]] std::vector<LaneContents> lanes() const;
    /// The choice must exist.
    [[nodiscard]] std::vector<FormRow> rowsFor(const ClipChoice& choice) const;

    // Each gives what it has made.
    [[nodiscard]] Result<ClipChoice> addPoint(ClipLane lane, float time) const;
    [[nodiscard]] Result<ClipChoice> addCurve() const;
    [[nodiscard]] Result<ClipChoice> addMontage() const;

    [[nodiscard]] Result<> movePoint(const ClipChoice& choice, float time) const;
    /// With no point, a curve or a montage whole.
    [[nodiscard]] Result<> remove(const ClipChoice& choice) const;

private:
    [[nodiscard]] Bound<Scene> scene() const;
    [[nodiscard]] Bound<ClipEdit> edit() const;
    [[nodiscard]] Bound<std::vector<ClipMark>> marks(ClipLane::Kind kind) const;
    [[nodiscard]] Bound<CurveEdit> curve(std::size_t index) const;
    [[nodiscard]] Bound<Montage> montage(std::size_t index) const;
    [[nodiscard]] PropertyDesc timeProperty() const;
    [[nodiscard]] std::vector<FormRow> curveRows(std::size_t index) const;

    Document& document_;
    std::string name_;
    float duration_ = 0;
    ClipEdit stored_;
    // The scene's, or else the clip's own.
    std::vector<ClipMark> notifies_;
    std::vector<ClipMark> markers_;
};

} // namespace fl
