#include "widgets/compare/findings_list.h"

#include "core/findings/finding_wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/compare/finding_pages.h"
#include "widgets/compare/prose_pane.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QPushButton>
#include <QTimer>

namespace fl {
namespace {

constexpr int findingFixColumn = 2;
constexpr int findingEvidenceColumn = 3;

QString fixTextOf(const Finding& finding) {
    if (!finding.fix || finding.whyNotOffered) {
        return QString();
    }
    if (!finding.proof) {
        return QStringLiteral("…");
    }
    return finding.trades().empty() ? fl::FindingsList::tr("proven") : fl::FindingsList::tr("a trade");
}

} // namespace

FindingsList::FindingsList(QWidget* parent)
    : QSplitter(parent), table_(new Table(nullptr, tr("Findings"), makeColumns(), findingEvidenceColumn)),
      showsMinor_(new QCheckBox), detail_(new ProsePane(nullptr)), showButton_(new QPushButton(tr("Show me"))),
      buttons_(new QHBoxLayout) {
    table_->setObjectName(QStringLiteral("findingsTable"));
    table_->setWidestColumn(260);
    table_->setDimmed([this](std::size_t row) { return findings_->list[row].isMinor; });
    showsMinor_->setObjectName(QStringLiteral("showMinorFindings"));
    showsMinor_->setToolTip(tr("Each costs under 1% of the frame"));
    detail_->setObjectName(QStringLiteral("findingDetail"));
    detail_->setAccessibleName(tr("The chosen finding"));
    showButton_->setObjectName(QStringLiteral("showFinding"));
    showButton_->setToolTip(tr("Goes to its frame, and selects what it is about"));

    auto* list = new QVBoxLayout(new QWidget(this));
    list->setContentsMargins(3, 0, 0, 3);
    list->setSpacing(3);
    list->addWidget(table_, 1);
    list->addWidget(showsMinor_);
    buttons_->setContentsMargins(6, 3, 6, 3);
    buttons_->setSpacing(6);
    buttons_->addWidget(showButton_);
    buttons_->addStretch();
    auto* detail = new QVBoxLayout(new QWidget(this));
    detail->setContentsMargins({});
    detail->setSpacing(0);
    detail->addWidget(detail_, 1);
    detail->addLayout(buttons_);
    addWidget(list->parentWidget());
    addWidget(detail->parentWidget());
    setSizes({950, 1000});

    connect(table_, &Table::rowChosen, this, [this] {
        applied_.reset();
        showChosen();
        if (chosen() != nullptr) {
            Q_EMIT findingChosen();
        }
    });
    connect(table_, &Table::rowActivated, this, &FindingsList::showRequested);
    connect(showButton_, &QPushButton::clicked, this, &FindingsList::showRequested);
    connect(showsMinor_, &QCheckBox::toggled, this, [this] { setFindings(findings_); });
    connect(detail_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { Q_EMIT objectClicked(link.toString().toUInt()); });
    setFindings(nullptr);
}

std::vector<TableColumn> FindingsList::makeColumns() const {
    const auto at = [this](std::size_t row) -> const Finding& { return findings_->list[row]; };
    return {{.title = tr("Finding"),
             .help = tr("What is wrong comes first, and then what costs most."),
             .text = [at](std::size_t row) { return plainText(say(infoOf(at(row).kind).title)); },
             .swatch = [at](std::size_t row) { return at(row).isFault() ? theme().warning : theme().accent; }},
            {tr("Cost"),
             tr("In an average frame, on the device of the cost set. Where that has no cost for the work, the time "
                "measured here stands in. In a trace it is measured, and a hitch's is its time over the median."),
             [at](std::size_t row) {
                 if (at(row).kind == FindingKind::StartUp) {
                     return QString();
                 }
                 return at(row).isFault() ? tr("a fault") : plainText(millisecondWords(at(row).estimatedMs));
             },
             [at](std::size_t row) { return at(row).estimatedMs; }, true},
            {tr("Fix"),
             tr("A fix is offered only once a run has shown that it helps. A trade also gives something up."),
             [at](std::size_t row) { return fixTextOf(at(row)); }},
            {tr("Evidence"), {}, [at](std::size_t row) { return plainText(at(row).summary); }}};
}

void FindingsList::addButton(QPushButton* button) {
    buttons_->insertWidget(buttons_->count() - 1, button);
}

const Finding* FindingsList::chosen() const {
    const std::optional<std::size_t> row = table_->currentRow();
    return row && findings_ ? &findings_->list[*row] : nullptr;
}

void FindingsList::setFindings(std::shared_ptr<const Findings> findings) {
    const std::optional<std::size_t> oldRow = table_->currentRow();
    const std::shared_ptr<const Findings> old = findings_;
    table_->setColumnHidden(findingFixColumn, findings && findings->isOfTrace);
    table_->changeRows([&]() -> std::size_t {
        findings_ = std::move(findings);
        if (!findings_) {
            return 0;
        }
        return showsMinor_->isChecked() ? findings_->list.size() : findings_->majorCount();
    });
    const QString advice = findings_ && !findings_->isOfTrace ? u' ' + plainText(cameraAdvice()) : QString();
    table_->setEmptyText(findings_ ? tr("Nothing worth fixing was found in these frames.") + advice
                                   : tr("What is worth fixing is listed here, once some frames have run."));
    const std::size_t minorCount = findings_ ? findings_->list.size() - findings_->majorCount() : 0;
    showsMinor_->setVisible(minorCount > 0);
    showsMinor_->setText(tr("Show the minor ones (%1)").arg(countText(minorCount)));

    // Proofs, and a followed file's new frames, arrive while the user is reading.
    const std::vector<std::size_t>& rows = table_->order();
    if (oldRow && *oldRow < rows.size() && findings_->list[*oldRow].kind == old->list[*oldRow].kind) {
        table_->setCurrentRow(oldRow);
    } else {
        table_->setCurrentRow(rows.empty() || applied_ ? std::nullopt : std::optional(rows.front()));
    }
    showChosen();
}

void FindingsList::setApplied(std::optional<AppliedFixes> fixes) {
    applied_ = std::move(fixes);
    if (applied_) {
        table_->setCurrentRow(std::nullopt);
    }
    setFindings(findings_);
}

void FindingsList::showChosen() {
    const Finding* finding = chosen();
    showButton_->setEnabled(finding != nullptr);
    if (applied_) {
        showApplied(*detail_, *applied_);
    } else if (finding != nullptr) {
        showFinding(*detail_, *findings_, *finding);
    } else {
        detail_->clear();
    }
    Q_EMIT chosenChanged();
}

void FindingsList::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    setOrientation(width() > 2 * height() ? Qt::Horizontal : Qt::Vertical);
    constexpr int lineHeightsForAllColumns = 55;
    table_->setColumnHidden(findingEvidenceColumn, orientation() == Qt::Horizontal &&
                                                       width() < lineHeightsForAllColumns * fontMetrics().height());
}

void FindingsList::changeEvent(QEvent* event) {
    QSplitter::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        QTimer::singleShot(0, this, &FindingsList::showChosen);
    }
}

} // namespace fl
