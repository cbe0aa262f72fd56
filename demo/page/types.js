/** What the server sends. Ids are strings, since they do not fit a number. */

/**
 * @typedef {object} State
 * @property {string} viewer
 * @property {string} channel
 * @property {string} language
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} words
 * @property {Command[]} commands
 * @property {Member[]} members
 * @property {{id: string, name: string}[]} roles
 * @property {Channel[]} channels
 * @property {string[]} order The ids of the channel's messages, oldest first.
 */

/** @typedef {Partial<State> & {now: number, messages: Message[]}} News Only what has changed. */

/** @typedef {{id: string, name: string, role: string | null, pings: number}} Member */

/**
 * @typedef {object} Channel
 * @property {string} id
 * @property {"text" | "thread" | "direct"} kind
 * @property {string} name
 * @property {string | null} parent
 * @property {boolean} unread
 * @property {number} pings
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {{id: string, name: string}} author
 * @property {boolean} byBot
 * @property {number} at
 * @property {string} html
 * @property {Control[][]} rows
 * @property {Attachment[]} files
 * @property {{by: string, name: string} | null} command
 * @property {boolean} opensThread
 * @property {boolean} pingsViewer
 * @property {boolean} private
 * @property {boolean} edited
 * @property {boolean} loading
 */

/**
 * @typedef {object} Attachment
 * @property {string} url
 * @property {string} name
 * @property {string} alt
 * @property {number} bytes
 * @property {[number, number]} [size] Of a picture.
 */

/**
 * @typedef {object} Control A button or a list, in Discord's format.
 * @property {string} custom_id
 * @property {string} [label]
 * @property {{name: string}} [emoji]
 * @property {number} [style]
 * @property {string} [url]
 * @property {boolean} [disabled]
 * @property {string} [placeholder]
 * @property {ListOption[]} [options]
 * @property {number} [min_values]
 * @property {number} [max_values]
 */

/**
 * @typedef {object} ListOption
 * @property {string} label
 * @property {string} value
 * @property {string} [description]
 * @property {{name: string}} [emoji]
 * @property {boolean} [default]
 */

/**
 * @typedef {object} Form In Discord's format.
 * @property {string} custom_id
 * @property {string} title
 * @property {{label: string, description?: string, component: TextBox}[]} components
 */

/**
 * @typedef {object} TextBox
 * @property {string} custom_id
 * @property {number} style
 * @property {string} [value]
 * @property {string} [placeholder]
 * @property {boolean} [required]
 * @property {number} [min_length]
 * @property {number} [max_length]
 */

/** @typedef {{name: string, label: string, description: string, options: Option[]}} Command */

/**
 * @typedef {object} Option Of a command.
 * @property {string} name
 * @property {string} label
 * @property {string} description
 * @property {string} kind
 * @property {Choice[]} choices
 * @property {number[]} channel_types
 * @property {boolean} [required]
 * @property {boolean} [autocomplete]
 * @property {number} [min_value]
 * @property {number} [max_value]
 * @property {number} [min_length]
 * @property {number} [max_length]
 */

/** @typedef {{label: string, value: unknown}} Choice */

/** @typedef {{form?: Form | null, suggestions?: Choice[], now?: number}} Answer */

export {};
