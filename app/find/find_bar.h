#pragma once

#include "app/find/text_search.h"
#include "app/jobs/job.h"
#include "app/widgets/findable.h"

#include <QPointer>

class QLabel;
class QLineEdit;

namespace vuescope {

/// Finds text in one widget at a time, and replaces it in an editor. It searches in the background.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    /// Makes a bar that searches whichever of `views` had the focus when it was asked for.
    static FindBar *serving(std::initializer_list<Findable *> views);

    void setTarget(Findable *target);
    void open(bool withReplace);
    void dismiss();
    /// Selects the next match after the selection, or the one before it, and wraps around.
    void jump(bool forwards);
    bool isBusy() const { return m_job.isBusy(); }

protected:
    bool event(QEvent *event) override;

private:
    bool hasTarget() const { return m_targetWidget != nullptr; }
    void search();
    void run(const std::optional<QString> &replacement, const std::function<void(const TextMatches &)> &use);
    void whenFound(const std::function<void()> &command);
    void selectNear(bool forwards, bool mayStay);
    void showCount();
    void replaceCurrent();
    void replaceAll();
    void apply(const std::vector<Edit> &edits);

    Findable *m_target = nullptr;
    QPointer<QWidget> m_targetWidget;
    /// Ends the watch on the target's text when it goes.
    std::unique_ptr<QObject> m_watch;
    Job m_job;
    TextMatches m_found;
    /// What the user asked for while a search was under way.
    QList<std::function<void()>> m_waiting;
    QTimer m_slow;
    /// Shown in place of the count until the next search.
    QString m_outcome;

    QLineEdit *m_needle;
    QLineEdit *m_replacement;
    QWidget *m_replaceRow;
    QLabel *m_count;
    QLabel *m_error;
    QAction *m_matchCase;
    QAction *m_usePattern;
};

} // namespace vuescope
