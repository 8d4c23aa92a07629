#include "parser/view/nodes.h"

#include "parser/text/javascript.h"
#include "parser/text/sentence.h"

namespace vuescope {

QString Child::label() const
{
    if (place != Place::Labelled && place != Place::Beside) {
        return {};
    }
    const QString subscript = index >= 0 ? QString::number(index) : excerpt(key);
    return toQString(field) + (subscript.isEmpty() ? QString() : u'[' + subscript + u']');
}

QString Child::access() const
{
    TextBuilder code;
    code << field;
    if (index >= 0) {
        code << u'[' << QString::number(index) << u']';
    } else if (key.find_first_of(u"'\\\n\r") != notFound) {
        code << u'[' << Quoted{key} << u']';
    } else if (!key.empty()) {
        code << u"['"sv << key << u"']"sv;
    }
    if (!member.empty()) {
        code << u'.' << member;
    }
    return code.take();
}

QString Summary::plainText() const
{
    QString text;
    for (const Piece &piece : pieces) {
        text += piece.text;
    }
    return text;
}

} // namespace vuescope
