#include "widgets/cvars/ini_dialog.h"

#include "widgets/common/table.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace fl {
namespace {

/// The first item stands for no choice.
void offerChoices(QComboBox& box, const QString& first, const std::vector<std::string>& names,
                  const std::string& chosen) {
    box.addItem(first);
    for (const std::string& name : names) {
        box.addItem(toQt(name), toQt(name));
    }
    box.setCurrentIndex(std::max(box.findData(toQt(chosen), Qt::UserRole, Qt::MatchFixedString), 0));
    box.setEnabled(!names.empty());
}

std::string choiceOf(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

} // namespace

IniDialog::IniDialog(Workspace& workspace, std::vector<IniFile> files, const IniChoices& choices, QWidget* parent)
    : QDialog(parent), workspace_(workspace), files_(std::move(files)), platform_(new QComboBox(this)),
      level_(new QComboBox(this)), profile_(new QComboBox(this)), summary_(plainLabel(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("CVars from INI files"));
    const std::vector<std::string> platforms = platformsOf(files_);
    const bool takesTheOnlyOne = choices.platform.empty() && platforms.size() == 1;
    offerChoices(*platform_, tr("(none)"), platforms, takesTheOnlyOne ? platforms.front() : choices.platform);
    platform_->setItemData(0, toQt(noPlatform));
    platform_->setObjectName(QStringLiteral("iniPlatform"));
    offerChoices(*level_, tr("(as the files say)"), {scalabilityLevels.begin(), scalabilityLevels.end()},
                 choices.level);
    level_->setEnabled(hasScalabilityGroups(files_));
    offerChoices(*profile_, tr("(none)"), deviceProfilesOf(files_), choices.profile);
    summary_->setObjectName(QStringLiteral("iniSummary"));
    makeTable();

    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    for (const auto& [box, name] :
         {std::pair(platform_, tr("Platform")), {level_, tr("Scalability level")}, {profile_, tr("Device profile")}}) {
        box->setAccessibleName(name);
        top->addWidget(plainLabel(this, name, true));
        top->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &IniDialog::resolve);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    apply_ = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    apply_->setObjectName(QStringLiteral("applyIni"));
    apply_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &IniDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (workspace_.state().game.cvars != before_) {
            resolve();
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(table_, 1);
    layout->addWidget(buttons);
    resize(1180, 520);
    resolve();
}

void IniDialog::showFor(Workspace& workspace, const QStringList& paths, QWidget* parent) {
    workspace.jobs().start(tr("Reading INI files"), [&workspace, paths, parent](Job&) -> std::function<void()> {
        std::vector<std::string> given;
        std::ranges::transform(paths, std::back_inserter(given), &QString::toStdString);
        Result<std::vector<IniFile>> files = readIniFiles(given);
        if (!files) {
            return [&workspace, cause = files.error().message] { Q_EMIT workspace.failed(plainText(cause)); };
        }
        return
            [&workspace, files = std::move(*files), parent] { (new IniDialog(workspace, files, {}, parent))->show(); };
    });
}

void IniDialog::makeTable() {
    const auto outcomeOf = [this](std::size_t row) { return raw(entries_[row].outcome); };
    table_ = new Table(
        this, tr("Lines that set CVars"),
        {{.title = tr("Outcome"),
          .help = tr("Most CVars of a real project are not FrameLens's. Those are ignored, which is no error."),
          .text =
              [outcomeOf](std::size_t row) {
                  return std::array{tr("applied"), tr("overruled"), tr("ignored")}[outcomeOf(row)];
              },
          .swatch =
              [outcomeOf](std::size_t row) {
                  return std::array{theme().good, theme().warning, theme().line}[outcomeOf(row)];
              },
          .rank = outcomeOf},
         {tr("CVar"), {}, [this](std::size_t row) { return toQt(entries_[row].line.key); }},
         {tr("Value"), {}, [this](std::size_t row) { return toQt(entries_[row].line.value).left(24); }},
         {tr("Source"), tr("It follows from the section. A stronger source overrules a weaker one."),
          [this](std::size_t row) { return toQt(nameOf(entries_[row].source)); }},
         {tr("Line"),
          {},
          [this](std::size_t row) {
              return QFileInfo(toQt(entries_[row].file)).fileName() + u':' + QString::number(entries_[row].line.number);
          }},
         {tr("Why"), {}, [this](std::size_t row) { return plainText(entries_[row].why); }}},
        5);
    table_->setWidestColumn(280);
    table_->setEmptyText(tr("No section of these files sets CVars."));
    table_->setDimmed([this](std::size_t row) { return entries_[row].outcome == IniOutcome::Ignored; });
    table_->sortByColumn(0, Qt::AscendingOrder);
}

void IniDialog::resolve() {
    before_ = workspace_.state().game.cvars;
    table_->changeRows([this] {
        const IniChoices choices{choiceOf(*level_), choiceOf(*profile_), choiceOf(*platform_)};
        entries_ = resolveIni(files_, choices, before_).value_or(std::vector<IniEntry>());
        return entries_.size();
    });
    const auto count = [this](IniOutcome outcome) {
        return countText(std::ranges::count(entries_, outcome, &IniEntry::outcome));
    };
    const bool changes = std::ranges::any_of(entries_, [this](const IniEntry& entry) {
        return entry.outcome == IniOutcome::Applied && entry.write &&
               (before_.value(entry.write->cvar) != entry.write->value ||
                before_.setBy(entry.write->cvar) != entry.source);
    });
    summary_->setText((changes ? tr("To be applied: %1. Overruled: %2. Ignored: %3.")
                               : tr("In effect: %1. Overruled: %2. Ignored: %3."))
                          .arg(count(IniOutcome::Applied), count(IniOutcome::Overruled), count(IniOutcome::Ignored)));
    apply_->setEnabled(changes);
}

void IniDialog::apply() {
    std::vector<Command> writes;
    std::vector<Command> opposites;
    for (const IniEntry& entry : entries_) {
        if (entry.outcome == IniOutcome::Applied && entry.write) {
            const CVar cvar = entry.write->cvar;
            writes.emplace_back(*entry.write);
            opposites.insert(opposites.end(),
                             {ResetCVar{cvar}, CVarWrite{cvar, before_.value(cvar), before_.setBy(cvar)}});
        }
    }
    Q_EMIT workspace_.noted(tr("CVars set from INI files: %1").arg(countText(writes.size())));
    workspace_.document().requestAll(tr("Apply INI files"), std::move(writes), std::move(opposites));
    accept();
}

} // namespace fl
