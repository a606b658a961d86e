#include "widgets/editor/why_view.h"

#include "core/analysis/explain.h"
#include "core/analysis/wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QScrollBar>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace fl {
namespace {

QString section(const QString& question, const QStringList& sentences, const QColor& color = theme().dimText) {
    if (sentences.isEmpty()) {
        return {};
    }
    return QStringLiteral(
               R"(<p style="margin:0; color:%1; font-weight:600">%2</p><p style="margin:1px 0 9px 0">%3</p>)")
        .arg(color.name(), question.toHtmlEscaped(), sentences.join(u' '));
}

/// The finding of the test that failed is the verdict's own sentence, so its row has the remedy.
QString tableOfTests(std::span<const TestExplanation> tests) {
    QString rows;
    for (const auto& [test, passed, finding, remedy] : tests) {
        rows += QStringLiteral(
                    R"(<tr><td style="white-space:nowrap; padding-right:6px; color:%1">%2 %3</td><td>%4</td></tr>)")
                    .arg((passed ? theme().good : theme().warning).name(),
                         passed ? QStringLiteral("✓") : QStringLiteral("✗"), richText(nameOfTest(test)),
                         richText(remedy.value_or(finding)));
    }
    return rows.isEmpty() ? rows
                          : QStringLiteral(R"(<table cellspacing="1" style="margin-bottom:9px">%1</table>)").arg(rows);
}

/// The other primitives of the selected actor, each with its verdict.
QStringList describeSiblings(const FrameState& state, std::uint32_t selected, std::size_t view) {
    QStringList siblings;
    for (const Directory::Entry& entry : state.game.directory->componentsOf(state.game.components[selected].id.actor)) {
        const std::uint32_t other = state.indexOf(entry.id);
        const ComponentRow& row = state.game.components[other];
        if (other != selected && row.flags.has(ComponentFlag::Primitive) && state.view(view) != nullptr) {
            siblings << richText(say("%1: %2.", linkTo(other, (*state.context->names)[row.name]),
                                     wordsFor(verdictOf(state.view(view)->cullOf(other)))));
        }
    }
    return siblings;
}

} // namespace

WhyView::WhyView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), text_(new QTextBrowser(this)) {
    text_->setAccessibleName(tr("Why?"));
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(8);
    connect(text_, &QTextBrowser::anchorClicked, this, [&workspace](const QUrl& link) {
        workspace.selectComponent(linkedNumber(link.toString(), LinkKind::Component));
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_);
}

void WhyView::refresh() {
    if (const QString html = explainSelection(); html != html_) {
        const int scrolled = text_->verticalScrollBar()->value();
        text_->setHtml(html_ = html);
        text_->verticalScrollBar()->setValue(scrolled);
    }
}

QString WhyView::explainSelection() const {
    const FrameState& state = workspace().state();
    const std::uint32_t selected = workspace().selectedComponent();
    if (selected == noIndex) {
        const QString note =
            workspace().selection()
                ? tr("It has been destroyed by this point.")
                : tr("Select something to read why it is drawn or not, and where its last change has got to.");
        return QStringLiteral(R"(<p style="color:%1">%2</p>)").arg(theme().dimText.name(), note.toHtmlEscaped());
    }
    const auto sentence = [](const std::optional<Message>& message) {
        return message ? QStringList{richText(*message)} : QStringList();
    };
    QStringList violations;
    for (const ViolationRow& violation : state.violations) {
        if (violation.component == selected) {
            violations << richText(describeViolation(state, violation));
        }
    }
    QStringList marks;
    for (const Message& message : explainMark(state, selected)) {
        marks << richText(message);
    }
    const bool isPrimitive = state.game.components[selected].flags.has(ComponentFlag::Primitive);
    const std::size_t view = workspace().viewIndex();
    return QStringLiteral(R"(<p style="margin:0 0 6px 0; font-weight:600">%1</p>)")
               .arg(toQt(state.pathOf(selected)).toHtmlEscaped()) +
           section(tr("What was refused?"), violations, theme().warning) +
           section(tr("Is it drawn?"),
                   isPrimitive ? sentence(explainVerdict(state, selected, view).reason) : QStringList()) +
           (isPrimitive ? tableOfTests(explainTests(state, selected, view)) : QString()) +
           section(tr("Where is its last change?"), marks + sentence(explainProxyLag(state, selected))) +
           section(tr("Where did it animate?"), sentence(explainAnimation(state, selected))) +
           section(tr("And the rest of its actor?"), describeSiblings(state, selected, view));
}

} // namespace fl
