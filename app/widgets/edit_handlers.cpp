#include "app/widgets/edit_handlers.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace vuescope {
namespace {

QByteArray propertyFor(EditCommand command) { return "editHandler" + QByteArray::number(static_cast<int>(command)); }

template <typename Field> EditHandler ownHandlerOf(Field *field, EditCommand command)
{
    constexpr void (Field::*members[])() = {&Field::undo, &Field::redo,  &Field::cut,
                                            nullptr,      &Field::paste, &Field::selectAll};
    if (field == nullptr || command > EditCommand::SelectAll) {
        return {};
    }
    // A line edit's `copy` is const, and so of another type.
    return [field, member = members[static_cast<size_t>(command)]] {
        member != nullptr ? (field->*member)() : field->copy();
    };
}

} // namespace

void setEditHandler(QWidget *widget, EditCommand command, const EditHandler &handler)
{
    widget->setProperty(propertyFor(command), QVariant::fromValue(handler));
}

EditHandler editHandlerFor(QWidget *focused, EditCommand command)
{
    EditHandler handler = ownHandlerOf(qobject_cast<QLineEdit *>(focused), command);
    handler = handler ? handler : ownHandlerOf(qobject_cast<QPlainTextEdit *>(focused), command);
    for (const QWidget *widget = focused; !handler && widget != nullptr; widget = widget->parentWidget()) {
        handler = widget->property(propertyFor(command)).value<EditHandler>();
    }
    return handler;
}

} // namespace vuescope
