// The base of the views of where the time goes: a line that says what is summed, with controls, over the view itself.
#pragma once

#include "widgets/workspace/source_view.h"

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace fl {

class SumsView : public SourceView {
    Q_OBJECT

public:
    explicit SumsView(ProfiledSource& source);

protected:
    void refresh() final;
    /// Whenever the sums, the chosen timer or a control may have changed.
    virtual void showSums(const SpanSumsPtr& sums) = 0;

    /// A change of it refreshes the view.
    QCheckBox* addSwitch(const char* id, const QString& text, const QString& help);
    void addControl(QWidget* control);
    void setBody(QWidget* body);

private:
    QComboBox* scope_;
    QLabel* label_;
    QHBoxLayout* header_;
    QVBoxLayout* column_;
};

} // namespace fl
