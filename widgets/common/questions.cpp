#include "widgets/common/questions.h"

#include <QApplication>
#include <QInputDialog>
#include <QPushButton>

namespace fl {

QMessageBox* ask(QWidget* window, const QString& question, const std::vector<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::Question, QApplication::applicationName(), question, QMessageBox::NoButton,
                                window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    std::vector<std::pair<QAbstractButton*, Answer>> buttons;
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        if (buttons.empty()) {
            box->setDefaultButton(button);
        }
        buttons.emplace_back(button, answer);
    }
    QObject::connect(box, &QDialog::finished, window, [box, window, buttons] {
        for (const auto& [button, answer] : buttons) {
            // A box that is closed has no button clicked.
            const bool isChosen = box->clickedButton() != nullptr ? box->clickedButton() == button
                                                                  : answer.role == QMessageBox::RejectRole;
            if (isChosen && answer.act) {
                QMetaObject::invokeMethod(window, answer.act, Qt::QueuedConnection);
            }
        }
    });
    box->open();
    return box;
}

void askForName(QWidget* parent, const QString& label, const QString& suggestion,
                const std::function<void(const QString&)>& take) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(label);
    dialog->setTextValue(suggestion);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [take](const QString& name) {
        if (!name.trimmed().isEmpty()) {
            take(name.simplified());
        }
    });
    dialog->open();
}

} // namespace fl
