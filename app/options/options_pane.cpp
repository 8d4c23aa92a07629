#include "app/options/options_pane.h"

#include "app/options/plugin_field.h"
#include "app/options/reading_text.h"
#include "app/options/vue3_fields.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace vuescope {
namespace {

/// In these lists, the first entry leaves the choice open and the rest follow the enumeration.
template <typename Enum> std::optional<Enum> chosenIn(const QComboBox *list)
{
    return list->currentIndex() > 0 ? std::optional(static_cast<Enum>(list->currentIndex() - 1)) : std::nullopt;
}

template <typename Enum> void choose(QComboBox *list, std::optional<Enum> value)
{
    list->setCurrentIndex(value ? static_cast<int>(*value) + 1 : 0);
}

} // namespace

OptionsPane::OptionsPane(Inspection &inspection, Workspace &workspace)
    : Pane(inspection), m_workspace(workspace),
      m_version(makeChoice("version", tr("Vue version"), {tr("As the project"), "2.7.16", "2.6.14", "3.5.49"})),
      m_kind(makeChoice("kind", tr("File type"),
                        {tr("Automatic"), tr("Template"), tr("Component"), tr("HTML page"), tr("Script"), "Pug"})),
      m_whitespace(makeChoice("whitespace", "whitespace", {tr("As the build"), "preserve", "condense"})),
      m_open(makeField("openDelimiter", tr("Opening delimiter"))),
      m_close(makeField("closeDelimiter", tr("Closing delimiter"))), m_vue3(new Vue3Fields),
      m_scope(new ElidedLabel(Qt::ElideMiddle)), m_findings(makePlainLabel())
{
    m_findings->setObjectName("projectFindings");
    m_findings->setWordWrap(true);
    m_findings->setContentsMargins(8, 4, 8, 0);
    m_open->setPlaceholderText("{{");
    m_close->setPlaceholderText("}}");
    QHBoxLayout *const delimiters = makeRow({m_open, m_close});
    delimiters->setContentsMargins({});
    auto *const lists = new QFormLayout;
    lists->setVerticalSpacing(3);
    lists->addRow(tr("Vue version"), m_version);
    lists->addRow(tr("File type"), m_kind);
    lists->addRow("whitespace", m_whitespace);
    lists->addRow("delimiters", delimiters);
    lists->addRow(tr("Plug-in (Vue 2)"), new PluginField(workspace));

    auto *const form = new QWidget;
    auto *const sideBySide = new QHBoxLayout(form);
    sideBySide->setContentsMargins(8, 6, 8, 0);
    sideBySide->setSpacing(14);
    sideBySide->addLayout(lists, 1);
    sideBySide->addLayout(makeSwitches());
    sideBySide->addWidget(m_vue3, 1);
    auto *const scroller = new QScrollArea;
    scroller->setWidget(form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    QAction *const reset = makeAction(this, ActionId::ResetOptions, tr("Reset to the Project's"), [this] {
        m_open->clear();
        m_close->clear();
        m_vue3->clear();
        m_workspace.preferences().setChoicesFor(folder(), {});
    });
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_findings);
    column->addWidget(scroller, 1);
    QHBoxLayout *const footer = makeRow({m_scope, makeButton(reset)});
    footer->setStretch(0, 1);
    column->addLayout(footer);
    setFocusProxy(m_version);

    connectLists();
    refreshOn(&Inspection::resultChanged);
    refreshOn(&Inspection::documentChanged);
    connect(&workspace.preferences(), &Preferences::choicesChanged, this, &OptionsPane::invalidate);
}

QLayout *OptionsPane::makeSwitches()
{
    auto *const switches = new QVBoxLayout;
    switches->setSpacing(2);
    switches->addWidget(addSwitch("preserveWhitespace", &Options::preserveWhitespace, 2,
                                  tr("Keep a space between tags. It counts only while whitespace is not set.")));
    switches->addWidget(addSwitch("comments", &Options::comments, 0, tr("Keep comments as nodes.")));
    switches->addWidget(addSwitch("optimize", &Options::optimize, 2,
                                  tr("Mark static trees, and give them render functions of their own.")));
    switches->addWidget(addSwitch("shouldDecodeNewlines", &Options::shouldDecodeNewlines, 2,
                                  tr("Decode &#10; and &#9; in attribute values.")));
    switches->addWidget(addSwitch("shouldDecodeNewlinesForHref", &Options::shouldDecodeNewlinesForHref, 2,
                                  tr("Decode &#10; and &#9; in the href of a link.")));
    switches->addWidget(addSwitch("prefixIdentifiers", &Options::prefixIdentifiers, 3,
                                  tr("Read names from _ctx, and not through a with statement. A module always does.")));
    switches->addWidget(
        addSwitch("hoistStatic", &Options::hoistStatic, 3, tr("Create static content once, and reuse it.")));
    switches->addWidget(addSwitch("cacheHandlers", &Options::cacheHandlers, 3,
                                  tr("Create event handlers once. It needs prefixed identifiers.")));
    switches->addStretch();
    return switches;
}

void OptionsPane::connectLists()
{
    connect(m_vue3, &Vue3Fields::optionChosen, this, [this](const QString &name, const QJsonValue &value) {
        change([&](ReadingChoices &choices) { choices.compilerOptions.insert(name, value); });
    });
    connect(m_version, &QComboBox::activated, this,
            [this] { change([this](ReadingChoices &choices) { choices.version = chosenIn<VueVersion>(m_version); }); });
    connect(m_kind, &QComboBox::activated, this, [this] {
        ReadingChoices own = inspection().document()->choices();
        own.kind = chosenIn<FileKind>(m_kind);
        inspection().document()->setChoices(own);
    });
    connect(m_whitespace, &QComboBox::activated, this, [this](int index) {
        // An undefined value removes its key.
        const QJsonValue mode = index > 0 ? QJsonValue(m_whitespace->currentText()) : QJsonValue::Undefined;
        change([&](ReadingChoices &choices) { choices.compilerOptions.insert("whitespace", mode); });
    });
    for (QLineEdit *const field : {m_open, m_close}) {
        connect(field, &QLineEdit::textEdited, this, [this] {
            const bool complete = !m_open->text().isEmpty() && !m_close->text().isEmpty();
            const QJsonValue pair =
                complete ? QJsonValue(QJsonArray{m_open->text(), m_close->text()}) : QJsonValue::Undefined;
            change([&](ReadingChoices &choices) { choices.compilerOptions.insert("delimiters", pair); });
        });
    }
}

QCheckBox *OptionsPane::addSwitch(const char *name, bool Options::*member, int onlyIn, const QString &purpose)
{
    auto *const box = new QCheckBox(name);
    box->setObjectName(name);
    box->setToolTip(plainToolTip(purpose));
    connect(box, &QCheckBox::clicked, this, [this, name, member](bool on) {
        change([&](ReadingChoices &choices) {
            // A second click takes the choice back, and the project decides again.
            const bool wasChosen = !choices.compilerOptions.take(name).isUndefined();
            if (!wasChosen || optionsUnder(choices).*member != on) {
                choices.compilerOptions.insert(name, on);
            }
        });
    });
    m_switches.push_back({box, member, onlyIn});
    return box;
}

QString OptionsPane::folder() const
{
    return inspection().document() != nullptr ? m_workspace.optionsFolderOf(*inspection().document())
                                              : m_workspace.folder();
}

Options OptionsPane::optionsUnder(ReadingChoices choices) const
{
    const FileAnalysisPtr &file = inspection().file();
    choices.kind = file != nullptr ? file->kind : FileKind::Component;
    return settingsFor({}, {}, choices, file != nullptr ? inspection().document()->setup() : ProjectSetup()).options;
}

void OptionsPane::refresh()
{
    const Document *const document = inspection().document();
    const ReadingChoices choices = m_workspace.preferences().choicesFor(folder());
    choose(m_version, choices.version);
    choose(m_kind, document != nullptr ? document->choices().kind : std::nullopt);
    m_kind->setEnabled(document != nullptr);
    m_whitespace->setCurrentIndex(
        std::max(0, m_whitespace->findText(choices.compilerOptions["whitespace"].toString())));
    const bool isAnalyzed = inspection().file() != nullptr;
    // The result also knows what the file says of itself.
    const Options options = inspection().result() != nullptr && inspection().isCurrent()
                                ? inspection().result()->options
                                : optionsUnder(choices);
    m_findings->setText(isAnalyzed ? findingsFor(*document, m_workspace.folder()).join(u' ') : QString());
    m_findings->setVisible(isAnalyzed);
    for (const auto &[box, member, onlyIn] : m_switches) {
        box->setChecked(options.*member);
        box->setVisible(onlyIn == 0 || onlyIn == dialectFor(options).majorVersion());
    }
    m_vue3->present(choices.compilerOptions, options);
    m_vue3->setVisible(options.isVue3());
    // One delimiter alone is not stored, and must not vanish while the other is typed.
    if (!m_open->hasFocus() && !m_close->hasFocus()) {
        const Delimiters delimiters = options.delimiters.value_or(Delimiters());
        m_open->setText(delimiters.open);
        m_close->setText(delimiters.close);
    }
    m_scope->setText(m_open->text().isEmpty() != m_close->text().isEmpty() ? tr("Delimiters apply once both are given.")
                     : folder().isEmpty() ? tr("Remembered for unsaved documents.")
                                          : tr("Remembered for %1").arg(displayPath(folder())));
}

void OptionsPane::change(const std::function<void(ReadingChoices &)> &edit)
{
    ReadingChoices choices = m_workspace.preferences().choicesFor(folder());
    edit(choices);
    m_workspace.preferences().setChoicesFor(folder(), choices);
}

} // namespace vuescope
