#include "widgets/profiler/frame_strip.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/profiler/frame_bars.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fl {

FrameStrip::FrameStrip(ProfiledSource& source)
    : SourceView(source, 60), plot_(source), bars_(new FrameBars(source, plot_, this)),
      nextHitch_(new QToolButton(this)), legend_(richLabel(this)) {
    nextHitch_->setObjectName(QStringLiteral("nextHitchButton"));
    nextHitch_->setText(tr("Next hitch"));
    nextHitch_->setToolTip(tr("F8, and with Shift the one before"));
    nextHitch_->setEnabled(false);
    legend_->setFont(smallFont());
    legend_->setWordWrap(false);
    legend_->setAlignment(Qt::AlignTop);
    legend_->setContentsMargins(8, 0, 0, 0);
    legend_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* side = new QVBoxLayout;
    side->addWidget(nextHitch_);
    side->addWidget(legend_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(side);
    layout->addWidget(bars_, 1);

    connect(nextHitch_, &QToolButton::clicked, this, [&source] { source.goToHitch(true); });
    connect(&plot_, &TimerPlot::changed, this, &FrameStrip::invalidate);
}

void FrameStrip::refresh() {
    plot_.update();
    bars_->followSource();
    const FrameSeries& series = source().series();
    const auto hitches = std::ranges::count_if(series.bars, &FrameBar::isHitch);
    nextHitch_->setEnabled(hitches > 0);
    QStringList lines;
    if (series.isOfEngine) {
        const std::array names{tr("Game"), tr("Render"), tr("RHI")};
        for (const Lane lane : {gameLane, renderLane, rhiLane}) {
            lines
                << QStringLiteral(R"(<span style="color:%1">■</span> %2)").arg(colorOfThread(lane).name(), names[lane]);
        }
    } else if (!series.bars.empty()) {
        lines << tr("Hitches: %1").arg(countText(hitches)) << tr("Median") << millisecondsText(series.median);
    }
    legend_->setText(lines.join(QStringLiteral("<br>")));
}

} // namespace fl
