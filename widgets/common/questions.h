// Questions with a button for each answer. They return at once.
#pragma once

#include <QMessageBox>

#include <functional>
#include <vector>

namespace fl {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> act; ///< May be empty. It is called once the box has closed.
};

/// The first answer is the default. Esc gives the one whose role is to reject. The box deletes itself.
QMessageBox* ask(QWidget* window, const QString& question, const std::vector<Answer>& answers);

/// `take` is only called if the user gives one.
void askForName(QWidget* parent, const QString& label, const QString& suggestion,
                const std::function<void(const QString&)>& take);

} // namespace fl
