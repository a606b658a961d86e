#include "widgets/common/theme.h"

#include "core/model/rows/drawing.h"
#include "widgets/common/markers.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace fl {
namespace {

const Theme& themeOf(ThemeKind kind) {
    static const Theme dark{.window = 0x262A31,
                            .canvas = 0x1B1E23,
                            .raised = 0x323741,
                            .line = 0x434955,
                            .text = 0xDFE3EA,
                            .dimText = 0x9AA3B2,
                            .accent = 0x5AA2F5,
                            .selection = 0xFFFFFF,
                            .warning = 0xFF8A65,
                            .good = 0x3DDBA6,
                            .criticalPath = 0xFF4517,
                            .searchMatch = 0xFFE800};
    static const Theme light{.window = 0xECEEF2,
                             .canvas = 0xFFFFFF,
                             .raised = 0xE1E5EB,
                             .line = 0xC2C8D2,
                             .text = 0x1D222B,
                             .dimText = 0x5B6473,
                             .accent = 0x1A66C9,
                             .selection = 0x11151B,
                             .warning = 0xB8400F,
                             .good = 0x007A55,
                             .criticalPath = 0xD61F00,
                             .searchMatch = 0xC000C0};
    return kind == ThemeKind::Dark ? dark : light;
}

/// Fusion, with a check box that can be seen on a dark background.
class ThemeStyle : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorHeaderArrow) {
            return; // It would cover a title that is aligned right, so a table puts its own in the title.
        }
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const bool on = option->state.testFlag(State_On);
        const QRectF box = QRectF(option->rect).adjusted(1.5, 1.5, -1.5, -1.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        QColor outline = theme().dimText;
        if (option->state.testFlag(State_HasFocus)) {
            outline = theme().text;
        } else if (on) {
            outline = theme().accent;
        }
        painter->setPen(outline);
        painter->setBrush(on ? theme().accent : theme().canvas);
        painter->drawRoundedRect(box, 2, 2);
        painter->restore();
        if (on) {
            paintMarker(*painter, Marker::Check, theme().canvas, box.adjusted(2.2, 2, -2.2, -2));
        }
    }
};

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.raised, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, lerpColor(colors.dimText, colors.window, 0.4));
    }
    palette.setColor(QPalette::Base, colors.canvas);
    palette.setColor(QPalette::AlternateBase, lerpColor(colors.canvas, colors.window, 0.45));
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.dimText);
    palette.setColor(QPalette::Highlight, lerpColor(colors.canvas, colors.accent, 0.35));
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::Mid, colors.line);
    return palette;
}

QString styleSheetOf(const Theme& colors) {
    return QStringLiteral(R"(
        QMainWindow::separator { background: %1; width: 4px; height: 4px; }
        QDockWidget::title { background: %3; padding: 4px 8px; }
        QToolBar { background: %1; border: none; spacing: 3px; padding: 3px 6px; }
        QToolButton { border: none; border-radius: 4px; padding: 4px 7px; }
        QToolButton::menu-indicator, QPushButton::menu-indicator { image: none; width: 0; }
        QToolButton:hover { background: %3; }
        QToolButton:pressed, QToolButton:checked { background: %4; }
        QTabBar::tab { background: %1; color: %6; padding: 5px 14px; border: none; border-bottom: 2px solid transparent; }
        QTabBar::tab:selected { color: %5; border-bottom: 2px solid %7; }
        QHeaderView::section { background: %2; color: %6; border: none; border-bottom: 1px solid %4; padding: 3px 6px; }
        QTreeView, QTextBrowser, QScrollArea { border: none; }
        QLineEdit { background: %2; border: 1px solid %4; border-radius: 3px; padding: 2px 3px; }
        QLineEdit:focus { border-color: %7; }
        QAbstractItemView QLineEdit { padding: 0; }
        QMenu { background: %1; border: 1px solid %6; padding: 3px 0; }
        QMenu::item:selected { background: %4; }
        QMenu::separator { background: %4; height: 1px; margin: 3px 6px; }
        QStatusBar::item { border: none; }
        #tourContent { background: %2; border-left: 3px solid %7; }
        #welcomePage QListWidget, #welcomePage QScrollBar { background: %1; }
        QScrollBar { background: %2; border: none; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: %4; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 6px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QLabel[dim="true"] { color: %6; }
        QLabel[warning="true"] { color: %8; }
    )")
        .arg(colors.window.name(), colors.canvas.name(), colors.raised.name(), colors.line.name(), colors.text.name(),
             colors.dimText.name(), colors.accent.name(), colors.warning.name());
}

} // namespace

void applyTheme(ThemeKind kind) {
    QApplication::setStyle(new ThemeStyle);
    if (QFontDatabase::hasFamily(QStringLiteral("Inter"))) {
        QApplication::setFont(QFont(QStringLiteral("Inter"), 9));
    }
    QApplication::setPalette(paletteOf(themeOf(kind)));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetOf(themeOf(kind)));
}

const Theme& theme() {
    return themeOf(isDark(QApplication::palette().color(QPalette::Window)) ? ThemeKind::Dark : ThemeKind::Light);
}

QColor colorOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Hidden: return 0xD58BB5;
    case Verdict::Distance: return 0xE6CF4A;
    case Verdict::Frustum: return 0x7C93D6;
    case Verdict::Occluded: return 0xE8743B;
    case Verdict::Visible: return 0x2FBF8F;
    }
    unreachable();
}

QColor colorOf(CommandSource source) {
    switch (source) {
    case CommandSource::Cached: return 0x2FBF8F;
    case CommandSource::Rebuilt: return 0xE8502B;
    case CommandSource::Uncached: return 0xE6CF4A;
    case CommandSource::Dynamic: return 0xC77DDB;
    }
    unreachable();
}

QColor colorOf(MarkState state) {
    switch (state) {
    case MarkState::Unmarked: return 0xA4ACB9;
    case MarkState::Marked: return 0x56B4E9;
    case MarkState::MarkedForGameThread: return 0xE9A527;
    }
    unreachable();
}

QColor colorOf(SpanKind kind) {
    if (kind == SpanKind::Descheduled) {
        return theme().warning;
    }
    return kind == SpanKind::StandIn ? colorOfThread(standInLane) : colorOf(MarkState::Unmarked);
}

QColor colorOf(TaskState state) {
    // A state takes the colour of the first of these flags that it has.
    constexpr std::array<std::pair<TaskFlag, QRgb>, 5> colors{{{TaskFlag::Canceled, 0xE8743B},
                                                               {TaskFlag::Expediting, 0xD58BB5},
                                                               {TaskFlag::Completed, 0x2FBF8F},
                                                               {TaskFlag::Running, 0xE6CF4A},
                                                               {TaskFlag::Scheduled, 0x56B4E9}}};
    for (const auto& [flag, color] : colors) {
        if (hasFlag(state, flag)) {
            return color;
        }
    }
    return QRgb{0xA4ACB9};
}

QColor colorOfName(std::string_view name) {
    constexpr std::array<QRgb, 10> colors{0x86B6E2, 0x7FCBB0, 0xE3BC74, 0xC9A3DB, 0xA9CB7E,
                                          0xE8A58F, 0x79C6D6, 0xD9CF83, 0xA6AEE8, 0xE0A3C0};
    // A polynomial hash of our own, since std::hash may differ between platforms.
    std::uint32_t hash = 7;
    for (const char letter : name) {
        hash = hash * 31 + static_cast<unsigned char>(letter);
    }
    return colors[hash % colors.size()];
}

QColor colorOf(Relation relation) {
    constexpr EnumTable<Relation, QRgb> onDark{
        {Relation::Prerequisite, 0x56B4E9},
        {Relation::Subsequent, 0x3DDBA6},
        {Relation::Parent, 0xE6CF4A},
        {Relation::Nested, 0xF09AD0},
    };
    constexpr EnumTable<Relation, QRgb> onLight{
        {Relation::Prerequisite, 0x0063A8},
        {Relation::Subsequent, 0x007A55},
        {Relation::Parent, 0x8A6D00},
        {Relation::Nested, 0xB03A84},
    };
    return (&theme() == &themeOf(ThemeKind::Dark) ? onDark : onLight)[relation];
}

QColor colorOfThread(Lane lane) {
    // Game, render, RHI, the GPU's stand-in, workers.
    constexpr std::array<QRgb, firstWorkerLane + 1> colors{0xE9A527, 0x2FBF8F, 0xD58BB5, 0xA79BD6, 0x56B4E9};
    return colors[std::min(lane, firstWorkerLane)];
}

QColor lerpColor(const QColor& from, const QColor& to, double weight) {
    const auto channel = [weight](int a, int b) { return qRound(a + (b - a) * weight); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

QFont strongFont() {
    QFont font = QApplication::font();
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace fl
