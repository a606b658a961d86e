// A form whose rows follow their values. It is built again only when its rows differ in kind, so typing in one is not
// disturbed. What is refused is answered under its row.
#pragma once

#include "widgets/editor/forms/form_rows.h"
#include "widgets/workspace/parts.h"

#include <QScrollArea>
#include <QSet>

class QLabel;

namespace fl {

using LiveFormParts = Parts<Playhead, Document>;

class LiveForm : public QScrollArea {
    Q_OBJECT

public:
    LiveForm(const LiveFormParts& parts, QWidget* parent);

    /// `subject` tells apart forms that have the same rows. What is half typed is not carried from one to another.
    /// After the scene has been restructured, the rows do nothing until this is called again.
    void setRows(const QString& subject, std::vector<FormRow> rows);
    /// Shows only the rows whose labels, names or sections have these words, folded or not.
    void setFilter(const QString& words);
    /// For typing in the field of that object name.
    void focusOn(const QString& name);

Q_SIGNALS:
    /// One of its rows has acted. The owner should give it new ones at once.
    void acted();

private:
    struct Line {
        QWidget* widget = nullptr;
        std::function<void(const FormRow&)> update;
    };

    void build();
    [[nodiscard]] Line makeLine(std::size_t index, const FormField& field);
    [[nodiscard]] Line makeLine(std::size_t index, const FormTable& table);
    [[nodiscard]] Line makeLine(std::size_t index, const FormSection& section);
    [[nodiscard]] static Line makeLine(std::size_t index, const FormNote& note);
    [[nodiscard]] Line makeLine(std::size_t index, const FormButton& button);
    [[nodiscard]] static Line makeLine(std::size_t index, const FormWidget& widget);
    /// Gives a function that carries out an action of that row, unless the row has been replaced by then.
    [[nodiscard]] std::function<void(const std::function<Result<>()>&)> runnerFor(std::size_t index);
    /// Null if it has been replaced.
    template <class Row>
    [[nodiscard]] const Row* rowAt(std::size_t index, int generation) const {
        return generation == generation_ ? &std::get<Row>(rows_[index]) : nullptr;
    }
    [[nodiscard]] bool isFolded(const FormSection& section) const;
    void showProblem(std::size_t index, const Result<>& result);
    void showLines();

    std::vector<FormRow> rows_;
    std::vector<Line> lines_;
    QStringList signature_;
    QString filter_;
    QSet<QString> toggled_; ///< The sections that are not as they start.
    QLabel* problem_ = nullptr;
    int generation_ = 0;
    bool isStale_ = false;
};

} // namespace fl
