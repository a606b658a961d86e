#include "widgets/tours/welcome_page.h"

#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/tours/demo_guide.h"
#include "widgets/workspace/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace fl {
namespace {

constexpr int detailRole = Qt::UserRole;

constexpr QSize cardPicture(128, 72);

/// The room that a card's picture takes from its text, if it has one.
int indentOfCard(const QModelIndex& index) {
    return index.data(Qt::DecorationRole).isValid() ? cardPicture.width() + 12 : 0;
}

/// A name, with a few lines about it underneath, and perhaps a picture beside them.
class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = static_cast<const QListWidget*>(parent())->viewport()->width() - 24 - indentOfCard(index);
        const QRect detail =
            option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, index.data(detailRole).toString());
        const int text = option.fontMetrics.lineSpacing() + detail.height();
        return {width, std::max(text, indentOfCard(index) > 0 ? cardPicture.height() : 0) + 18};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isLit = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme().accent : Qt::transparent);
        painter->setBrush(isLit ? theme().raised : theme().canvas);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -1.5), 5, 5);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawPixmap(QRect(option.rect.topLeft() + QPoint(10, 9), cardPicture),
                            index.data(Qt::DecorationRole).value<QPixmap>());
        const QRect box = option.rect.adjusted(12 + indentOfCard(index), 8, -12, 0);
        painter->setFont(strongFont());
        painter->setPen(theme().accent);
        painter->drawText(box, 0,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, box.width()));
        painter->setFont(option.font);
        painter->setPen(theme().dimText);
        painter->drawText(box.adjusted(0, option.fontMetrics.lineSpacing() + 2, 0, 0), Qt::TextWordWrap,
                          index.data(detailRole).toString());
        painter->restore();
    }
};

QLabel* scaledHeading(QWidget* parent, const QString& text, double scale) {
    QLabel* label = plainLabel(parent, text);
    QFont font = strongFont();
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

} // namespace

WelcomePage::WelcomePage(const QStringList& recentFiles, bool showsAtStart, QWidget* parent) : QWidget(parent) {
    setObjectName(QStringLiteral("welcomePage"));
    setAccessibleName(tr("Welcome"));
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);

    std::vector<std::pair<QString, QString>> tours;
    tours.reserve(allTours().size());
    for (const Tour& tour : allTours()) {
        tours.emplace_back(QStringLiteral("%1.  %2").arg(tours.size() + 1).arg(plainText(say(tour.title.c_str()))),
                           plainText(say(tour.summary.c_str())));
    }
    std::vector<std::pair<QString, QString>> files{
        {tr("Open a file…"),
         tr("A scene, a capture, a glTF model, or a trace from your own game. You can also drop it here.")}};
    files.reserve(recentFiles.size() + 1);
    for (const QString& path : recentFiles) {
        files.emplace_back(QFileInfo(path).fileName(), QDir::toNativeSeparators(QFileInfo(path).path()));
    }
    const std::vector<DemoGuide> guides = demoGuides();
    std::vector<std::pair<QString, QString>> demos;
    demos.reserve(guides.size());
    for (const DemoGuide& guide : guides) {
        demos.emplace_back(guide.source, guide.description);
    }
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    for (QListWidget* list :
         {addList("welcomeTours", tr("Guided tours"), tours, [this](int row) { Q_EMIT tourChosen(allTours()[row]); }),
          addList("welcomeDemos", tr("Demos, in an order for learning"), demos,
                  [this, demos](int row) { Q_EMIT sourceChosen(demos[row].first); }),
          addList("welcomeFiles", tr("Your files"), files, [this, recentFiles](int row) {
              if (row == 0) {
                  fileWanted();
              } else {
                  sourceChosen(recentFiles[row - 1]);
              }
          })}) {
        auto* column = new QVBoxLayout;
        column->setSpacing(8);
        column->addWidget(scaledHeading(this, list->accessibleName(), 1.25));
        column->addWidget(list);
        columns->addLayout(column, 2);
    }
    constexpr int demosColumn = 1;
    columns->setStretch(demosColumn, 3);
    for (int row = 0; const DemoGuide& guide : guides) {
        static_cast<QListWidget*>(tabStops_[demosColumn])
            ->item(row++)
            ->setData(Qt::DecorationRole, QPixmap(guide.picture));
    }

    auto* atStart = new QCheckBox(tr("Show this page at start"), this);
    atStart->setObjectName(QStringLiteral("welcomeAtStart"));
    atStart->setChecked(showsAtStart);
    connect(atStart, &QCheckBox::toggled, this, &WelcomePage::showsAtStartChanged);
    auto* close = new QPushButton(tr("Go to the scene (Esc)"), this);
    connect(close, &QPushButton::clicked, this, &WelcomePage::dismissed);
    tabStops_ << atStart << close;
    setFocusProxy(tabStops_.front());

    auto* icon = new QLabel(this);
    icon->setPixmap(glyphIcon(Glyph::Application).pixmap(56));
    auto* titles = new QVBoxLayout;
    titles->setSpacing(2);
    titles->addWidget(scaledHeading(this, QStringLiteral("FrameLens"), 2.4));
    titles->addWidget(plainLabel(this,
                                 tr("Stop a game engine inside a frame, see its state, and ask why. New here? The "
                                    "first tour takes five minutes."),
                                 true));
    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(icon);
    top->addLayout(titles, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(atStart, 1);
    bottom->addWidget(close);

    auto* sheet = new QWidget(this);
    sheet->setMaximumSize(1300, 760);
    auto* rows = new QVBoxLayout(sheet);
    rows->setSpacing(20);
    rows->addLayout(top);
    rows->addLayout(columns, 1);
    rows->addLayout(bottom);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(28, 16, 28, 12);
    layout->addWidget(sheet);
}

QListWidget* WelcomePage::addList(const char* id, const QString& heading,
                                  const std::vector<std::pair<QString, QString>>& entries,
                                  const std::function<void(int)>& choose) {
    auto* list = new QListWidget(this);
    list->setObjectName(QLatin1String(id));
    list->setAccessibleName(heading);
    list->setItemDelegate(new CardDelegate(list));
    list->setFrameShape(QFrame::NoFrame);
    list->setResizeMode(QListView::Adjust);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto& [name, detail] : entries) {
        auto* item = new QListWidgetItem(name, list);
        item->setData(detailRole, detail);
        item->setData(Qt::AccessibleDescriptionRole, detail);
    }
    list->setCurrentRow(0);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(list, signal, this, [this, choose](const QModelIndex& index) {
            // Some styles send both for one click.
            if (isVisible()) {
                choose(index.row());
            }
        });
    }
    tabStops_ << list;
    return list;
}

void WelcomePage::selectTourAfter(const Tour& tour) {
    auto* list = static_cast<QListWidget*>(tabStops_.front());
    list->setCurrentRow(std::min(static_cast<int>(&tour - allTours().data()) + 1, list->count() - 1));
}

void WelcomePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismissed();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool WelcomePage::focusNextPrevChild(bool next) {
    const qsizetype count = tabStops_.size();
    const qsizetype target = (tabStops_.indexOf(focusWidget()) + count + (next ? 1 : -1)) % count;
    tabStops_[target]->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace fl
