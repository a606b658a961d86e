#include "widgets/editor/forms/property_editor.h"

#include "core/base/text.h"
#include "widgets/common/property_words.h"
#include "widgets/common/units.h"
#include "widgets/common/words.h"
#include "widgets/editor/forms/text_field.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStyleOptionComboBox>
#include <QStylePainter>

namespace fl {
namespace {

QString mixedText() {
    return TextField::tr("Multiple values");
}

/// Between a property's numbers and the text of a field, which may be in centimetres.
class NumberFormat {
public:
    explicit NumberFormat(const FieldDesc& field)
        : factor_(field.property.isLength ? unitsPerMetre() : 1),
          limits_{.name = field.title().toStdString(),
                  .min = field.property.min * factor_,
                  .max = field.property.max * factor_,
                  .kind = field.property.kind == PropertyKind::Int ? PropertyKind::Int : PropertyKind::Float,
                  .defaultValue = 0.0} {}

    /// Short enough to read. A field that the user has not changed is never read back, so nothing is lost by it.
    [[nodiscard]] QString textOf(double number) const {
        return QString::number(number * factor_, 'g', limits_.kind == PropertyKind::Int ? 12 : 6);
    }

    [[nodiscard]] Result<double> read(const QString& text) const {
        const std::optional<double> number =
            parseNumber(text.trimmed().replace(QLocale().decimalPoint(), QStringLiteral(".")).toStdString());
        if (!number) {
            return fail(say("\"%1\" is not a number.", text.toStdString()));
        }
        // Rounded, so that 7 cm is 0.07 m and not 0.07000000000000001.
        return checkValue(limits_, *number, {}).map([&] {
            return QString::number(*number / factor_, 'g', 12).toDouble();
        });
    }

private:
    double factor_;
    PropertyDesc limits_;
};

/// Scrolling the form must not change whatever passes under the pointer.
class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// It looks like a combo box, and opens a Picker.
class PickButton : public QPushButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        option.initFrom(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        const QRect room = rect().adjusted(6, 0, -18, 0);
        painter.drawItemText(room, Qt::AlignVCenter, palette(), isEnabled(),
                             fontMetrics().elidedText(accessibleDescription(), Qt::ElideMiddle, room.width()),
                             QPalette::ButtonText);
    }
};

PropertyEditor textEditor(const std::function<Offer()>& offer, const Entered& entered) {
    auto* field = new TextField([entered](const QString& text) { entered(Value(text.trimmed().toStdString())); });
    if (const Offer::Kind kind = offer().kind; kind != Offer::Kind::None) {
        field->complete(kind, [offer] { return offer().items ? offer().items() : std::vector<PickItem>(); });
    }
    return {field, [field](const ShownValue& value) {
                field->showText(value ? std::optional(toQt(std::get<std::string>(*value))) : std::nullopt);
            }};
}

PropertyEditor numberEditor(const NumberFormat& format, const Entered& entered) {
    auto* field = new TextField([format, entered](const QString& text) {
        entered(format.read(text).map([](double number) { return Value(number); }));
    });
    return {field, [field, format](const ShownValue& value) {
                field->showText(value ? std::optional(format.textOf(std::get<double>(*value))) : std::nullopt);
            }};
}

PropertyEditor checkBoxEditor(const Entered& entered) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [entered](bool on) { entered(Value(on)); });
    return {box, [box](const ShownValue& value) {
                box->setText(value ? QString() : mixedText());
                if (value) {
                    box->setCheckState(std::get<bool>(*value) ? Qt::Checked : Qt::Unchecked);
                } else {
                    box->setCheckState(Qt::PartiallyChecked);
                }
                box->setTristate(!value);
            }};
}

PropertyEditor choiceEditor(const PropertyDesc& property, const Entered& entered) {
    auto* box = new ChoiceBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setPlaceholderText(mixedText());
    for (std::size_t choice = 0; choice < property.choices.size(); ++choice) {
        box->addItem(captionOf(property, choice), toQt(property.choices[choice]));
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [box, entered] { entered(Value(box->currentData().toString().toStdString())); });
    return {box, [box](const ShownValue& value) {
                box->setCurrentIndex(value ? box->findData(toQt(std::get<std::string>(*value))) : -1);
            }};
}

PropertyEditor pickEditor(const std::function<Offer()>& offer, const Entered& entered) {
    auto* button = new PickButton;
    const auto current = std::make_shared<std::optional<std::string>>();
    QObject::connect(button, &QPushButton::clicked, button, [button, offer, entered, current] {
        if (const Offer now = offer(); now.items) {
            Picker::open(button, button->mapToGlobal(button->rect().bottomLeft()), now.items(), *current,
                         [entered](const std::string& name) { entered(Value(name)); });
        }
    });
    return {button, [button, offer, current](const ShownValue& value) {
                *current = value ? std::optional(std::get<std::string>(*value)) : std::nullopt;
                QString text = mixedText();
                if (const Offer now = offer(); value) {
                    text = now.textOf ? now.textOf(std::get<std::string>(*value)) : toQt(std::get<std::string>(*value));
                }
                button->setAccessibleDescription(text.simplified());
                button->update();
            }};
}

QHBoxLayout* makeTightRow(QWidget* row) {
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    return layout;
}

PropertyEditor vectorEditor(const FieldDesc& desc, const Entered& entered) {
    auto* row = new QWidget;
    QHBoxLayout* layout = makeTightRow(row);
    const NumberFormat format(desc);
    const auto current = std::make_shared<Vec3>(0);
    std::array<TextField*, 3> fields{};
    for (int axis = 0; axis < 3; ++axis) {
        fields[axis] = new TextField([current, axis, format, entered](const QString& text) {
            entered(format.read(text).map([&](double number) {
                Vec3 changed = *current;
                changed[axis] = static_cast<float>(number);
                return Value(changed);
            }));
        });
        fields[axis]->markAxis(axis);
        fields[axis]->setAccessibleName(desc.title() + u' ' + QChar(u'X' + axis));
        layout->addWidget(fields[axis]);
    }
    return {row, [current, fields, format](const ShownValue& value) {
                *current = value ? std::get<Vec3>(*value) : Vec3(std::numeric_limits<float>::quiet_NaN());
                for (int axis = 0; axis < 3; ++axis) {
                    const float number = (*current)[axis];
                    fields[axis]->showText(std::isnan(number) ? std::nullopt : std::optional(format.textOf(number)));
                }
            }};
}

/// A swatch that opens a dialog, and the colour as #rrggbb.
PropertyEditor colorEditor(const Entered& entered) {
    const auto enter = [entered](const QColor& color) {
        entered(Value(Vec3(color.red(), color.green(), color.blue()) / 255.0F));
    };
    auto* row = new QWidget;
    auto* swatch = new QPushButton;
    auto* field = new TextField([entered, enter](const QString& text) {
        if (const QColor color = QColor::fromString(text.trimmed()); color.isValid()) {
            enter(color);
        } else {
            entered(fail(say("A colour is written as \"#rrggbb\", not \"%1\".", text.toStdString())));
        }
    });
    swatch->setAccessibleName(TextField::tr("Choose a colour"));
    field->setAccessibleName(TextField::tr("Colour"));
    QHBoxLayout* layout = makeTightRow(row);
    layout->addWidget(swatch, 1);
    layout->addWidget(field, 1);
    QObject::connect(swatch, &QPushButton::clicked, swatch, [swatch, field, enter] {
        auto* dialog = new QColorDialog(QColor::fromString(field->text()), swatch->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, swatch, enter);
        dialog->open();
    });
    return {
        row, [swatch, field](const ShownValue& value) {
            const Vec3 rgb = glm::clamp(value ? std::get<Vec3>(*value) : Vec3(0), 0.0F, 1.0F);
            const QString name = QColor::fromRgbF(rgb.x, rgb.y, rgb.z).name();
            field->showText(value ? std::optional(name) : std::nullopt);
            swatch->setStyleSheet(
                QStringLiteral("QPushButton { background: %1; border: 1px solid gray; min-height: 1.2em }").arg(name));
        }};
}

} // namespace

QString FieldDesc::title() const {
    const QString name = label.isEmpty() ? titleOf(property) : label;
    const QString unit = unitOf(property);
    return unit.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, unit);
}

PropertyEditor makePropertyEditor(const FieldDesc& field, const std::function<Offer()>& offer, const Entered& entered) {
    const PropertyDesc& property = field.property;
    switch (property.kind) {
    case PropertyKind::Bool: return checkBoxEditor(entered);
    case PropertyKind::Int:
    case PropertyKind::Float: return numberEditor(NumberFormat(field), entered);
    case PropertyKind::Vector: return vectorEditor(field, entered);
    case PropertyKind::Color: return colorEditor(entered);
    case PropertyKind::Choice: return choiceEditor(property, entered);
    case PropertyKind::Mesh:
    case PropertyKind::Material:
    case PropertyKind::Clip:
    case PropertyKind::Graph:
    case PropertyKind::Bone:
    case PropertyKind::Text:
        return field.offer.kind == Offer::Kind::Pick ? pickEditor(offer, entered) : textEditor(offer, entered);
    case PropertyKind::Points:
    case PropertyKind::Objects: break;
    }
    unreachable();
}

} // namespace fl
