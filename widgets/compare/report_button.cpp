#include "widgets/compare/report_button.h"

#include "widgets/common/file_dialog.h"
#include "widgets/common/words.h"
#include "widgets/workspace/exports.h"
#include "widgets/workspace/workspace.h"

#include <QMenu>

namespace fl {

ReportButton::ReportButton(Workspace& workspace, const QString& stem, QWidget* parent)
    : QPushButton(tr("Export"), parent), workspace_(workspace) {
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
    setEnabled(std::visit([](const auto& own) { return own != nullptr; }, subject_));
}

void ReportButton::write(const QString& path, Format format) {
    if (!isEnabled()) {
        Q_EMIT workspace_.failed(tr("The result was replaced before it could be exported."));
        return;
    }
    ReportOptions options{asPath(workspace_.store().name().toStdString()), {}, reportText};
    if (const Capture* capture = workspace_.capture(); capture != nullptr && capture->warning) {
        options.warnings.push_back(*capture->warning);
    }
    exportText(workspace_, path, [subject = subject_, options, format] {
        return std::visit(
            [&](const auto& own) { return format == Format::Html ? htmlOf(*own, options) : csvOf(*own, options); },
            subject);
    });
}

} // namespace fl
