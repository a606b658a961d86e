#include "widgets/traces/trace_summary.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QTextBrowser>

namespace fl {

TraceSummary::TraceSummary(OpenTrace& trace) : SourceView(trace), trace_(trace), text_(new QTextBrowser(this)) {
    text_->setObjectName(QStringLiteral("traceOverview"));
    text_->setAccessibleName(tr("Summary"));
    text_->setOpenLinks(false);
    text_->setMinimumHeight(1);
    text_->setPlaceholderText(tr("Reading %1…").arg(nameText(trace.path())));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_);
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const std::size_t place = link.toString().toUInt(); place < trace_.profile()->candidates.size()) {
            trace_.setMarker(trace_.profile()->candidates[place].name);
        }
    });
}

void TraceSummary::refresh() {
    const Profile& profile = *trace_.profile();
    QStringList lines;
    if (profile.frameCount == 0 && !profile.candidates.empty()) {
        constexpr std::size_t mostOffered = 3;
        QStringList offers;
        for (std::size_t place = 0; place < std::min(profile.candidates.size(), mostOffered); ++place) {
            const MarkerCandidate& candidate = profile.candidates[place];
            offers << QStringLiteral(R"(<a href="%1">%2</a> × %3)")
                          .arg(QString::number(place), nameText(candidate.name).toHtmlEscaped(),
                               countText(candidate.count));
        }
        lines << tr("What marks a frame in this trace? Likely: %1").arg(offers.join(QStringLiteral(", ")));
    }
    for (const Message& line : trace_.findings()->overview) {
        lines << plainText(line).toHtmlEscaped();
    }
    for (const Message& warning : profile.file->allWarnings()) {
        lines << QStringLiteral(R"(<span style="color:%1">%2</span>)")
                     .arg(theme().warning.name(), plainText(warning).toHtmlEscaped());
    }
    const QString paragraph = QStringLiteral(R"(<p style="margin:0 0 3px 0">)");
    if (const QString html = paragraph + lines.join(paragraph); std::exchange(html_, html) != html) {
        const int scrollPosition = text_->verticalScrollBar()->value();
        text_->setHtml(html);
        text_->verticalScrollBar()->setValue(scrollPosition);
    }
}

} // namespace fl
