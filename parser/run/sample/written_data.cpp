// Sample data that the user has written.
#include "parser/run/sample/sample_data.h"

#include "parser/js/parse.h"
#include "parser/js/values.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace vuescope {

QString withMissingNames(const QString &json, const QString &inferred)
{
    const QJsonObject present = QJsonDocument::fromJson(json.toUtf8()).object();
    // Edited as text, so that the user's order and layout stay.
    QString result = json.left(json.lastIndexOf(u'}')).trimmed();
    Arena arena;
    for (const js::Node &member :
         js::parse(viewOf(inferred), {.goal = js::Goal::Expression}, arena).root->firstChild->children()) {
        if (!present.contains(js::keyOf(member).value_or(QString()))) {
            result += (result.endsWith(u'{') ? "\n  " : ",\n  ") + toQString(textIn(viewOf(inferred), member.range));
        }
    }
    return result + "\n}";
}

QString problemWithSampleData(const QString &json)
{
    const QByteArray bytes = json.toUtf8();
    QJsonParseError error{};
    if (QJsonDocument::fromJson(bytes, &error).isObject()) {
        return {};
    }
    return error.error == QJsonParseError::NoError
               ? QCoreApplication::translate("Preview", "The sample data must be a JSON object.")
               : QCoreApplication::translate("Preview", "The sample data is not JSON: %1, in line %2.")
                     .arg(error.errorString())
                     .arg(bytes.left(error.offset).count('\n') + 1);
}

} // namespace vuescope
