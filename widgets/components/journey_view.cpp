#include "widgets/components/journey_view.h"

#include "core/analysis/changes.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/components/journey_canvas.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace fl {
namespace {

/// During play the search is repeated, so it does not go far back.
constexpr std::size_t framesSearchedInPlay = 20;

class LaneHeader : public Canvas {
public:
    LaneHeader(const JourneyCanvas& canvas, QWidget* parent)
        : Canvas(parent, JourneyView::tr("Threads")), canvas_(canvas) {
        setFixedHeight(fontMetrics().height() + 6);
        connect(&canvas, &JourneyCanvas::laidOut, this, qOverload<>(&QWidget::update));
    }

protected:
    void paint(QPainter& painter) override { canvas_.paintHeader(painter, height()); }

private:
    const JourneyCanvas& canvas_;
};

} // namespace

JourneyView::JourneyView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 500), canvas_(new JourneyCanvas(workspace, this)),
      scroll_(new QScrollArea(this)), choices_(new QComboBox(this)), title_(makeLinkLabel()), outcome_(makeLinkLabel()),
      job_(workspace.jobs()), search_(workspace.jobs()) {
    choices_->setAccessibleName(tr("Which change to follow"));
    choices_->setObjectName(QStringLiteral("journeyChoice"));
    choices_->addItems({tr("Your edit, or the latest"), tr("Latest at the cursor"), tr("This change")});
    choices_->setToolTip(asToolTip(tr("Which change of the selected component to follow. If you have not edited it, "
                                      "that is its latest change at the cursor.")));
    connect(choices_, &QComboBox::activated, this, [this](int index) {
        const std::optional<Journey>& shown = canvas_->journey();
        index == Pinned&& shown ? pin(shown->change) : choose(index == LastEdit ? LastEdit : AtCursor);
    });
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(8, 2, 0, 2);
    controls->setSpacing(2);
    controls->addWidget(title_, 1);
    for (const bool later : {false, true}) {
        QToolButton* button = others_[later ? 1 : 0] = new QToolButton(this);
        button->setText(later ? tr("Later ›") : tr("‹ Earlier"));
        button->setToolTip(later ? tr("Follow this component's next change")
                                 : tr("Follow this component's previous change"));
        button->setObjectName(later ? QStringLiteral("laterChange") : QStringLiteral("earlierChange"));
        connect(button, &QToolButton::clicked, this, [this, later] { goToOtherChange(later); });
        controls->addWidget(button);
    }
    controls->addWidget(choices_);
    title_->setFont(strongFont());
    title_->setWordWrap(false);
    outcome_->setObjectName(QStringLiteral("journeyOutcome"));
    outcome_->setContentsMargins(8, 0, 8, 4);
    scroll_->setWidget(canvas_);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(outcome_);
    layout->addWidget(new LaneHeader(*canvas_, this));
    layout->addWidget(scroll_, 1);

    connect(canvas_, &JourneyCanvas::stepChosen, this, [this](std::size_t step) {
        if (const std::optional<Journey> shown = canvas_->journey()) {
            // Otherwise the cursor, on moving, would choose another change.
            pin(shown->change);
            this->workspace().setCursor(shown->steps[step].cursor);
        }
    });
    connect(&workspace, &Workspace::journeyRequested, this, &JourneyView::pin);
    connect(&workspace, &Workspace::commandPosted, this, [this] { choice_ = LastEdit; });
    connect(&workspace, &Workspace::selectionChanged, this, [this] { choose(choice_ == Pinned ? LastEdit : choice_); });
    connect(&workspace, &Workspace::historyReplaced, this, [this] {
        job_.stop();
        search_.stop();
        choice_ = LastEdit;
        asked_.reset();
        show(std::nullopt);
    });
}

std::uint32_t JourneyView::selectedIndex() const {
    // One that has been destroyed still has its last journey.
    const std::optional<ObjectId> selection = workspace().selection();
    return selection ? workspace().state().game.directory->find(*selection).index : noIndex;
}

void JourneyView::choose(Choice choice) {
    choice_ = choice;
    invalidateNow();
}

void JourneyView::pin(Cursor change) {
    pinned_ = change;
    choose(Pinned);
}

void JourneyView::goToOtherChange(bool later) {
    const std::optional<Journey>& shown = canvas_->journey();
    const auto find = [records = std::vector(workspace().records().begin(), workspace().records().end()),
                       component = selectedIndex(), from = shown ? shown->change : workspace().cursor(),
                       later](Job& job) {
        return (later ? changeAfter : changeBefore)(records, component, from, job.stop.get_token());
    };
    search_.start(tr("Looking for a change"), find, [this, later](std::optional<Cursor> change) {
        if (change) {
            pin(*change);
            workspace().setCursor(*change);
        } else {
            Q_EMIT workspace().noted(later ? tr("It has no later change.")
                                           : tr("The history has no earlier change of it."));
        }
    });
}

void JourneyView::refresh() {
    const std::span<const RecordPtr> records = workspace().records();
    if (choice_ == Pinned && pinned_.frame < records.front()->index) {
        choice_ = LastEdit;
    }
    choices_->setCurrentIndex(choice_);
    canvas_->update();
    showOutcome();
    revealCursor();
    const Query query{choice_,
                      selectedIndex(),
                      choice_ == Pinned ? pinned_ : workspace().cursor(),
                      workspace().viewIndex(),
                      {records.back(), records[records.size() - std::min<std::size_t>(records.size(), 2)]}};
    for (QToolButton* button : others_) {
        button->setEnabled(query.component != noIndex);
    }
    const bool playing = workspace().isPlaying();
    if (asked_ == query || (playing && job_.isBusy() && asked_ && asked_->component == query.component)) {
        return;
    }
    asked_ = query;
    const auto follow = [query, playing,
                         all = std::vector(records.begin(), records.end())](Job& job) -> std::optional<Journey> {
        const std::stop_token stop = job.stop.get_token();
        std::optional<Cursor> change = query.choice == Pinned ? std::optional(query.cursor) : std::nullopt;
        if (query.choice == LastEdit && query.component != noIndex) {
            change = latestEdit(all, query.component, stop);
        }
        if (!change && query.component != noIndex) {
            change =
                latestChange(std::span(all).last(playing ? std::min(all.size(), framesSearchedInPlay) : all.size()),
                             query.component, query.cursor, stop);
        }
        return change && !stop.stop_requested() ? std::optional(followChange(all, *change, query.view)) : std::nullopt;
    };
    job_.start(tr("Following the change"), follow, [this, playing](std::optional<Journey> journey) {
        if (playing) {
            // The search was a short one, and is to be made again on pausing.
            asked_.reset();
        }
        show(std::move(journey));
    });
}

void JourneyView::show(std::optional<Journey> journey) {
    title_->setText(journey ? richText(journey->title) : QString());
    canvas_->setJourney(
        std::move(journey),
        !workspace().selection() ? tr("Select a component to follow its changes to the render scene.")
        : workspace().isPlaying()
            ? tr("It has not changed in the last frames. Drag it, or use an action in the inspector.")
            : tr("It has no recorded change up to the cursor. Drag it, or use an action in the inspector."));
    showOutcome();
    QTimer::singleShot(0, this, &JourneyView::revealCursor);
}

void JourneyView::showOutcome() {
    const std::optional<Journey>& journey = canvas_->journey();
    outcome_->setVisible(journey.has_value());
    if (!journey) {
        return;
    }
    const bool isBehind = canvas_->stepsDone() < journey->steps.size();
    const JourneyEnd end = isBehind ? JourneyEnd::UnderWay : journey->end;
    const QStringList ends{isBehind ? tr("At the cursor:") : tr("Under way."), tr("Arrived."), tr("Not drawn."),
                           tr("Ended early.")};
    const std::array colors{theme().accent, theme().good, theme().warning, theme().warning};
    outcome_->setText(
        QStringLiteral(R"(<span style="color:%1; font-weight:600">%2</span> %3)")
            .arg(colors[raw(end)].name(), ends.at(raw(end)), richText(whereabouts(*journey, canvas_->stepsDone()))));
}

void JourneyView::revealCursor() {
    if (const std::size_t done = canvas_->stepsDone(); done > 0 && !workspace().isPlaying()) {
        scroll_->ensureVisible(0, static_cast<int>(canvas_->cardRect(done - 1).center().y()), 0,
                               2 * fontMetrics().height());
    }
}

} // namespace fl
