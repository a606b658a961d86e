// A table of the keys and the mouse, by where they apply.
#pragma once

#include <QDialog>

namespace fl {

class KeysDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    explicit KeysDialog(QWidget* window);

private:
    struct Section {
        QString place;
        std::vector<std::pair<QString, QString>> keys;
    };

    [[nodiscard]] static std::vector<Section> sections();
};

} // namespace fl
