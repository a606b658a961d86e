#include "widgets/editor/forms/live_form.h"

#include "core/base/overloaded.h"
#include "widgets/common/theme.h"
#include "widgets/common/units.h"
#include "widgets/common/words.h"
#include "widgets/editor/forms/table_editor.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/playhead.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace fl {
namespace {

QString signatureOfField(const FieldDesc& desc) {
    QString signature =
        desc.title() + toQt(desc.property.name) + countText(raw(desc.property.kind)) + countText(raw(desc.offer.kind));
    for (const std::string& choice : desc.property.choices) {
        signature += u'/' + toQt(choice);
    }
    return signature + QString::number(desc.property.min) + QString::number(desc.property.max);
}

/// Rows with the same signature can be shown by the same widgets.
QString signatureOf(const FormRow& row) {
    const auto ofTable = [](const FormTable& table) {
        QStringList parts{table.name, table.label};
        std::ranges::transform(table.columns, std::back_inserter(parts), signatureOfField);
        return parts.join(u'|');
    };
    return countText(row.index()) +
           std::visit(
               Overloaded{[](const FormField& field) -> QString {
                              return signatureOfField(field.desc) + countText(field.mark ? 1 : 0);
                          },
                          ofTable, [](const FormSection& section) { return section.title; },
                          [](const FormNote& note) -> QString { return note.label + countText(note.isTitle ? 1 : 0); },
                          [](const FormButton& button) -> QString { return button.name + button.label; },
                          [](const FormWidget&) { return QString(); }},
               row);
}

/// What a search goes by.
QString wordsOfRow(const FormRow& row) {
    return std::visit(Overloaded{[](const FormField& field) -> QString {
                                     return field.desc.title() + u' ' + toQt(field.desc.property.name);
                                 },
                                 [](const FormTable& table) -> QString { return table.label + u' ' + table.name; },
                                 [](const FormNote& note) { return note.label; },
                                 [](const FormButton& button) { return button.text; },
                                 [](const auto&) { return QString(); }},
                      row);
}

QString helpOf(const FormField& field) {
    const PropertyDesc& property = field.desc.property;
    QStringList lines{field.desc.title(), field.help.isEmpty() ? plainText(say(property.help)) : field.help};
    constexpr std::size_t charactersThatFit = 16;
    if (const auto* text = field.value ? std::get_if<std::string>(&*field.value) : nullptr;
        text != nullptr && text->size() > charactersThatFit && property.kind != PropertyKind::Choice) {
        lines << toQt(*text);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QToolButton* makeMarkButton(const QString& field) {
    auto* mark = new QToolButton;
    mark->setObjectName(field + QStringLiteral("Mark"));
    mark->setFont(smallFont());
    return mark;
}

void showMark(QToolButton& button, const FieldMark& mark) {
    button.setEnabled(mark.action != nullptr);
    if (button.text() != mark.text) {
        button.setText(mark.text);
        button.setToolTip(asToolTip(mark.help));
        button.setStyleSheet(QStringLiteral("QToolButton { padding: 0; color: %1 }").arg(mark.color.name()));
    }
}

/// The first of `controls` takes the room that is left. `reset` may be null.
QWidget* labelledLine(const FieldDesc& desc, const QWidgetList& controls, QWidget* reset = nullptr,
                      bool isLong = false) {
    auto* values = new QWidget;
    values->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(values);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (QWidget* control : controls) {
        row->addWidget(control, control == controls.front() ? 1 : 0);
    }
    if (reset != nullptr) {
        row->addWidget(reset);
    }
    auto* line = new QWidget;
    auto* layout = new QBoxLayout(isLong ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, line);
    layout->setContentsMargins({});
    layout->setSpacing(isLong ? 1 : 4);
    // Three numbers need more of the line than one does.
    layout->addWidget(makeElidedLabel(desc.title()), desc.property.kind == PropertyKind::Vector ? 2 : 4);
    layout->addWidget(values, 6);
    line->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return line;
}

} // namespace

LiveForm::LiveForm(const LiveFormParts& parts, QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&parts.playhead(), &Playhead::sceneChanged, this, [this] {
        signature_.clear();
        ++generation_;
    });
    connect(&parts.document(), &Document::restructured, this, [this] { isStale_ = true; });
    connect(&parts.document(), &Document::changed, this, [this] {
        if (problem_ != nullptr) {
            problem_->hide();
        }
    });
}

void LiveForm::setRows(const QString& subject, std::vector<FormRow> rows) {
    QStringList signature{subject, QString::number(unitsPerMetre())};
    std::ranges::transform(rows, std::back_inserter(signature), signatureOf);
    if (signature != signature_ && isAncestorOf(QApplication::focusWidget())) {
        // What is half typed goes to the row that it was for, and the focus does not pass on through the window.
        const QSignalBlocker quiet(this);
        setFocus();
    }
    rows_ = std::move(rows);
    isStale_ = false;
    if (signature != signature_) {
        const int scrolled = signature_.value(0) == subject ? verticalScrollBar()->value() : 0;
        signature_ = signature;
        build();
        verticalScrollBar()->setValue(scrolled);
        return;
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        lines_[i].update(rows_[i]);
    }
}

void LiveForm::setFilter(const QString& words) {
    filter_ = words.trimmed();
    showLines();
}

void LiveForm::focusOn(const QString& name) {
    if (auto* field = widget() != nullptr ? widget()->findChild<QLineEdit*>(name) : nullptr) {
        field->setFocus();
        field->selectAll();
    }
}

std::function<void(const std::function<Result<>()>&)> LiveForm::runnerFor(std::size_t index) {
    return [this, index, generation = generation_](const std::function<Result<>()>& given) {
        if (generation != generation_ || isStale_ || !given) {
            return;
        }
        // A copy, since what it does may replace the row that has it.
        const std::function<Result<>()> action = given;
        const Result<> result = action();
        Q_EMIT acted();
        if (generation == generation_ && !isStale_) {
            // What was refused gives way to the value that stands.
            lines_[index].update(rows_[index]);
            showProblem(index, result);
        }
    };
}

void LiveForm::showProblem(std::size_t index, const Result<>& result) {
    problem_->setVisible(!result);
    if (!result) {
        auto& layout = static_cast<QVBoxLayout&>(*widget()->layout());
        layout.removeWidget(problem_);
        layout.insertWidget(layout.indexOf(lines_[index].widget) + 1, problem_);
        problem_->setText(plainText(result.error().message));
        QMetaObject::invokeMethod(
            problem_, [this, shown = problem_] { ensureWidgetVisible(shown, 0, 4); }, Qt::QueuedConnection);
    }
}

LiveForm::Line LiveForm::makeLine(std::size_t index, const FormField& field) {
    const auto current = [this, index, generation = generation_] { return rowAt<FormField>(index, generation); };
    const auto run = runnerFor(index);
    const auto entered = [current, run](const Result<Value>& value) {
        if (current() != nullptr && current()->commit) {
            run([commit = current()->commit, value] { return value.and_then(commit); });
        }
    };
    const QString name = toQt(field.desc.property.name);
    const PropertyEditor editor = makePropertyEditor(
        field.desc, [current] { return current() != nullptr ? current()->desc.offer : Offer(); }, entered);
    editor.widget->setObjectName(name);
    editor.widget->setAccessibleName(field.desc.title());
    QToolButton* reset = makeSignButton(QStringLiteral("↺"), name + QStringLiteral("Reset"), tr("Reset"));

    connect(reset, &QToolButton::clicked, this,
            [current, run] { run(current() != nullptr ? current()->reset : nullptr); });
    QWidgetList controls{editor.widget};
    QToolButton* mark = field.mark ? makeMarkButton(name) : nullptr;
    if (mark != nullptr) {
        controls << mark;
        connect(mark, &QToolButton::clicked, this, [current, run] {
            run([action = current() != nullptr ? current()->mark.value_or(FieldMark()).action : nullptr] {
                action();
                return Result<>();
            });
        });
    }
    QWidget* line = labelledLine(field.desc, controls, reset, field.isLong);
    return {line, [editor, line, reset, mark](const FormRow& row) {
                const auto& now = std::get<FormField>(row);
                editor.show(now.value);
                editor.widget->setEnabled(now.commit != nullptr);
                reset->setVisible(now.reset != nullptr);
                line->setToolTip(asToolTip(helpOf(now)));
                if (now.mark) {
                    showMark(*mark, *now.mark);
                }
            }};
}

LiveForm::Line LiveForm::makeLine(std::size_t index, const FormTable& table) {
    auto* editor = new TableEditor(table, runnerFor(index));
    return {editor, [editor](const FormRow& row) { editor->showTable(std::get<FormTable>(row)); }};
}

bool LiveForm::isFolded(const FormSection& section) const {
    return filter_.isEmpty() && section.startsFolded != toggled_.contains(section.title);
}

LiveForm::Line LiveForm::makeLine(std::size_t /*index*/, const FormSection& section) {
    auto* button = new QPushButton;
    button->setObjectName(QStringLiteral("section:") + section.title);
    button->setFont(strongFont());
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setStyleSheet(
        QStringLiteral("QPushButton { text-align: left; border: none; padding: 3px 4px; margin-top: 3px }"));
    connect(button, &QPushButton::clicked, this, [this, title = section.title] {
        if (!toggled_.remove(title)) {
            toggled_.insert(title);
        }
        showLines();
    });
    return {button, [this, button](const FormRow& row) {
                const auto& now = std::get<FormSection>(row);
                button->setText((isFolded(now) ? QStringLiteral("▸ ") : QStringLiteral("▾ ")) +
                                asMenuText(now.title.toStdString()));
            }};
}

LiveForm::Line LiveForm::makeLine(std::size_t /*index*/, const FormNote& note) {
    QLabel* text = plainLabel(nullptr, {}, !note.isTitle && note.label.isEmpty());
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text->setWordWrap(note.label.isEmpty());
    text->setAccessibleName(note.label);
    if (note.isTitle) {
        QFont large = strongFont();
        large.setPointSizeF(large.pointSizeF() * 1.15);
        text->setFont(large);
    }
    return {note.label.isEmpty() ? text : labelledLine({.label = note.label}, {text}), [text](const FormRow& row) {
                text->setText(std::get<FormNote>(row).text);
                text->setToolTip(asToolTip(std::get<FormNote>(row).help));
            }};
}

LiveForm::Line LiveForm::makeLine(std::size_t index, const FormButton& button) {
    auto* widget = new QPushButton;
    widget->setObjectName(button.name);
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(widget, &QPushButton::clicked, this, [this, index, run = runnerFor(index), generation = generation_] {
        if (const auto* row = rowAt<FormButton>(index, generation)) {
            run(row->action);
        }
    });
    return {button.label.isEmpty() ? widget : labelledLine({.label = button.label}, {widget}),
            [widget](const FormRow& row) {
                widget->setText(asMenuText(std::get<FormButton>(row).text.toStdString()));
                widget->setEnabled(std::get<FormButton>(row).action != nullptr);
            }};
}

LiveForm::Line LiveForm::makeLine(std::size_t /*index*/, const FormWidget& widget) {
    QWidget* made = widget.make();
    return {made, [made](const FormRow& row) { std::get<FormWidget>(row).update(*made); }};
}

void LiveForm::build() {
    ++generation_;
    lines_.clear();
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 4, 4, 6);
    layout->setSpacing(2);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        lines_.push_back(std::visit([&](const auto& row) { return makeLine(i, row); }, rows_[i]));
        layout->addWidget(lines_.back().widget);
        lines_.back().update(rows_[i]);
    }
    layout->addStretch();
    problem_ = plainLabel(page);
    problem_->setObjectName(QStringLiteral("formProblem"));
    problem_->setProperty("warning", true);
    problem_->setWordWrap(true);
    problem_->hide();
    showLines();
    setWidget(page);
}

void LiveForm::showLines() {
    const FormSection* section = nullptr;
    QWidget* heading = nullptr;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        QWidget* line = lines_[i].widget;
        if (const auto* next = std::get_if<FormSection>(&rows_[i])) {
            section = next;
            heading = line;
            heading->setVisible(filter_.isEmpty());
            lines_[i].update(rows_[i]);
        } else if (section != nullptr) {
            line->setVisible(!isFolded(*section) && hasAllWords(section->title + u' ' + wordsOfRow(rows_[i]), filter_));
            if (!line->isHidden()) {
                heading->show();
            }
        }
    }
}

} // namespace fl
