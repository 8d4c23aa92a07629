#include "app/options/vue3_fields.h"

#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

#include <algorithm>

namespace vuescope {

namespace {

/// From JSON, as Vue's tools print it, or from `name: type, …`. Undefined for broken JSON.
QJsonValue bindingsIn(const QString &text)
{
    if (text.startsWith(u'{')) {
        const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
        return json.isObject() ? QJsonValue(json.object()) : QJsonValue::Undefined;
    }
    QJsonObject bindings;
    for (const QString &pair : text.split(u',', Qt::SkipEmptyParts)) {
        bindings.insert(pair.section(u':', 0, 0).trimmed(), pair.section(u':', 1).trimmed());
    }
    return bindings;
}

QString textOfBindings(const QJsonObject &bindings)
{
    QStringList pairs;
    for (const QString &name : bindings.keys()) {
        if (!bindings[name].isString()) {
            return QString::fromUtf8(QJsonDocument(bindings).toJson(QJsonDocument::Compact));
        }
        pairs << name + ": " + bindings[name].toString();
    }
    return pairs.join(", ");
}

} // namespace

Vue3Fields::Vue3Fields()
    : m_mode(makeChoice("mode", "mode", {tr("As the build"), "module", "function"})),
      m_scopeId(makeField("scopeId", "data-v-7ba5bd90")),
      m_customElements(makeField("customElements", "ion-*, my-map")),
      m_bindings(makeField("bindingMetadata", "count: setup-ref, title: props")), m_bindingsProblem(makePlainLabel())
{
    m_bindingsProblem->setObjectName("bindingsProblem");
    m_bindingsProblem->setWordWrap(true);
    m_bindingsProblem->hide();
    auto *const form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    form->addRow("mode", m_mode);
    const std::pair<QLineEdit *, QString> fields[] = {
        {m_scopeId, tr("The attribute that scoped styles select by.")},
        {m_customElements, tr("Tags that are elements and no components. * stands for any characters.")},
        {m_bindings, tr("What the script offers to the template: names with their types, or the same as JSON.")}};
    for (const auto &[field, purpose] : fields) {
        field->setAccessibleName(field->objectName());
        field->setToolTip(plainToolTip(purpose));
        form->addRow(field->objectName(), field);
    }
    form->addRow(m_bindingsProblem);

    connect(m_mode, &QComboBox::activated, this, [this](int index) {
        Q_EMIT optionChosen("mode", index > 0 ? QJsonValue(m_mode->currentText()) : QJsonValue::Undefined);
    });
    connect(m_scopeId, &QLineEdit::textEdited, this, [this](const QString &text) {
        Q_EMIT optionChosen("scopeId", text.isEmpty() ? QJsonValue::Undefined : QJsonValue(text));
    });
    connect(m_customElements, &QLineEdit::textEdited, this, [this](const QString &text) {
        const QStringList tags = text.split(QRegularExpression("[,\\s]"), Qt::SkipEmptyParts);
        Q_EMIT optionChosen("customElements",
                            tags.isEmpty() ? QJsonValue::Undefined : QJsonValue(QJsonArray::fromStringList(tags)));
    });
    connect(m_bindings, &QLineEdit::textEdited, this, [this](const QString &text) { chooseBindings(text.trimmed()); });
}

/// While the text is half typed, the last sound one stays in effect.
void Vue3Fields::chooseBindings(const QString &text)
{
    const QJsonValue bindings = text.isEmpty() ? QJsonValue::Undefined : bindingsIn(text);
    Options trial;
    const QString problem = text.isEmpty()           ? QString()
                            : bindings.isUndefined() ? tr("This is not a JSON object.")
                                                     : applyCompilerOptions({{"bindingMetadata", bindings}}, trial);
    m_bindingsProblem->setText(problem);
    m_bindingsProblem->setVisible(!problem.isEmpty());
    if (problem.isEmpty()) {
        Q_EMIT optionChosen("bindingMetadata", bindings);
    }
}

void Vue3Fields::present(const QJsonObject &chosen, const Options &options)
{
    m_mode->setCurrentIndex(std::max(0, m_mode->findText(chosen["mode"].toString())));
    if (!m_scopeId->hasFocus()) {
        m_scopeId->setText(options.scopeId);
    }
    if (!m_customElements->hasFocus()) {
        m_customElements->setText(options.customElements.join(", "));
    }
    if (!m_bindings->hasFocus()) {
        m_bindings->setText(textOfBindings(chosen["bindingMetadata"].toObject()));
        m_bindingsProblem->hide();
    }
}

void Vue3Fields::clear()
{
    for (QLineEdit *const field : {m_scopeId, m_customElements, m_bindings}) {
        field->clear();
    }
    m_bindingsProblem->hide();
}

} // namespace vuescope
