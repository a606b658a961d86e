// The three states of a component's mark, how many components are in each, and the ways between them, the last one lit.
#pragma once

#include "core/analysis/state/frame_state.h"
#include "widgets/common/canvas.h"

#include <array>

namespace fl {

class MarkDiagram : public Canvas {
    Q_OBJECT

public:
    explicit MarkDiagram(QWidget* parent);

    /// `selected` is the state of the selected component.
    void setCounts(const std::array<std::size_t, 3>& counts, std::optional<MarkState> selected);
    void setLastTransition(std::optional<MarkTransition> transition);
    [[nodiscard]] bool isLit(MarkState from, MarkState to) const {
        return last_ && last_->from == from && last_->to == to;
    }
    [[nodiscard]] std::size_t count(MarkState state) const { return counts_[static_cast<std::size_t>(state)]; }
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;

private:
    [[nodiscard]] QRectF boxOf(MarkState state) const;
    void paintTransitions(QPainter& painter) const;

    std::array<std::size_t, 3> counts_{};
    std::optional<MarkState> selected_;
    std::optional<MarkTransition> last_;
};

} // namespace fl
