#include "widgets/workspace/report_button.h"

#include "widgets/common/file_dialog.h"
#include "widgets/common/words.h"

#include <QMenu>

namespace fl {

ReportButton::ReportButton(ProfiledSource& source, const QString& stem, QWidget* parent)
    : QPushButton(tr("Export"), parent), source_(source) {
    setMenu(new QMenu(this));
    const auto add = [this, &stem](Format format, const QString& text, const char* extension, const QString& filter) {
        menu()->addAction(text, this, [this, format, filter, name = QString(stem + QLatin1String(extension))] {
            askWhereToSave(this, tr("Export"), name, filter,
                           [this, format](const QString& path) { write(path, format); });
        });
    };
    add(Format::Html, tr("As one &HTML page, with pictures…"), ".html", tr("HTML pages (*.html)"));
    add(Format::Csv, tr("As &CSV…"), ".csv", tr("CSV files (*.csv)"));
    setEnabled(false);
}

void ReportButton::setSubject(Subject subject) {
    subject_ = std::move(subject);
    setEnabled(std::visit([](const auto& result) { return result != nullptr; }, subject_));
    if (isEnabled()) {
        options_ = source_.reportOptions();
    }
}

void ReportButton::write(const QString& path, Format format) {
    if (!isEnabled()) {
        Q_EMIT source_.failed(tr("The result was replaced before it could be exported."));
        return;
    }
    source_.write(path, [subject = subject_, options = options_, format] {
        return std::visit(
            [&](const auto& result) {
                return format == Format::Html ? htmlOf(*result, options) : csvOf(*result, options);
            },
            subject);
    });
}

} // namespace fl
