#include "widgets/editor/forms/text_field.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTimer>

namespace fl {
namespace {

QIcon downArrowIcon() {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().dimText);
    painter.drawPolygon(QPolygon{{8, 13}, {24, 13}, {16, 22}});
    return picture;
}

} // namespace

TextField::TextField(std::function<void(const QString&)> entered) : entered_(std::move(entered)) {
    setMinimumWidth(30);
    connect(this, &QLineEdit::editingFinished, this, &TextField::finish);
}

void TextField::finish() {
    if (isModified()) {
        setModified(false);
        entered_(text());
    }
}

void TextField::complete(Offer::Kind kind, std::function<std::vector<PickItem>()> offer) {
    offer_ = std::move(offer);
    isExpression_ = kind == Offer::Kind::Expression;
    completer_ = new QCompleter(this);
    completer_->setModel(new QStringListModel(completer_));
    completer_->setWidget(this);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    const auto take = [this](const QString& word) {
        setSelection(wordStart(), cursorPosition() - wordStart());
        insert(word);
        completer_->popup()->hide();
    };
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, take);
    connect(this, &QLineEdit::textEdited, this, &TextField::offerWords);
    if (isExpression_) {
        return;
    }
    QAction* list = addAction(downArrowIcon(), TrailingPosition);
    list->setToolTip(tr("The names that the scene has"));
    connect(list, &QAction::triggered, this, [this] {
        Picker::open(this, mapToGlobal(rect().bottomLeft()), offer_(), text().toStdString(),
                     [this](const std::string& name) {
                         setModified(false);
                         entered_(toQt(name));
                     });
    });
}

int TextField::wordStart() const {
    const QString before = text().left(cursorPosition());
    return isExpression_
               ? static_cast<int>(before.lastIndexOf(QRegularExpression(QStringLiteral("[-\\s()+*/<>=!&|]")))) + 1
               : 0;
}

void TextField::offerWords() {
    const QString word = text().mid(wordStart(), cursorPosition() - wordStart());
    QStringList words;
    std::ranges::transform(offer_(), std::back_inserter(words), &PickItem::text);
    static_cast<QStringListModel*>(completer_->model())->setStringList(words);
    completer_->setCompletionPrefix(word);
    if (word.isEmpty() || words.contains(word) || completer_->completionCount() == 0) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete();
    // A name may be a new one, so Enter takes it as it was typed.
    completer_->popup()->setCurrentIndex(isExpression_ ? completer_->completionModel()->index(0, 0) : QModelIndex());
}

void TextField::markAxis(int axis) {
    axis_ = axis;
    setTextMargins(QFontMetrics(smallFont()).horizontalAdvance(u'X'), 0, 0, 0);
}

void TextField::showText(const std::optional<QString>& text) {
    const QString mixed = axis_ < 0 ? tr("Multiple values") : tr("Multiple");
    setPlaceholderText(text ? QString() : mixed);
    if (!isModified() && this->text() != text.value_or(QString())) {
        setText(text.value_or(QString()));
        setCursorPosition(0);
    }
}

bool TextField::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (event->type() == QEvent::ShortcutOverride && !isModified() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        // Once its text is committed, undo and redo belong to the document.
        return false;
    }
    if (event->type() == QEvent::KeyPress && completer_ != nullptr && completer_->popup()->isVisible() &&
        completer_->popup()->currentIndex().isValid() &&
        QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab}.contains(key->key())) {
        // The completer then takes the word.
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason &&
        !isExpression_) {
        // After the press has placed the cursor, so that typing replaces the value.
        QTimer::singleShot(0, this, &QLineEdit::selectAll);
    }
    return QLineEdit::event(event);
}

void TextField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (axis_ >= 0) {
        const std::array<QColor, 3> colors{QColor(0xE0, 0x52, 0x4D), QColor(0x4C, 0xA8, 0x5A),
                                           QColor(0x4A, 0x8F, 0xE7)};
        QPainter painter(this);
        painter.setFont(smallFont());
        painter.setPen(colors.at(static_cast<std::size_t>(axis_)));
        painter.drawText(rect().adjusted(3, 0, 0, 0), Qt::AlignVCenter, QString(QChar(u'X' + axis_)));
    }
}

} // namespace fl
