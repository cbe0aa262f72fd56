/** A chat window. It knows channels, messages and commands, and nothing of games. */

import { clearComposer } from "./composer.js";
import { connect } from "./connection.js";
import { showChannels, showPeople, showWords } from "./frame.js";
import { replaceMessages, updateMessages } from "./log.js";
import { state } from "./state.js";
import { setClock } from "./times.js";

connect(({ now, messages, ...changed }) => {
  Object.assign(state, changed);
  setClock(now);
  document.body.hidden = false;

  const moved = changed.viewer ?? changed.channel ?? changed.language;
  if (changed.language) showWords();
  if (moved || changed.channels) showChannels();
  if (moved || changed.members) showPeople();
  if (moved) {
    clearComposer();
    replaceMessages(messages);
  } else if (messages.length || changed.order) {
    updateMessages(messages);
  }
});
