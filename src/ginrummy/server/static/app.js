const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["laterPages.css"])))=>i.map(i=>d[i]);
var e,t,n,r,i,a,o,s,c,l,u,d,f,p,m={},h=[],g=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,_=Array.isArray;function v(e,t){for(var n in t)e[n]=t[n];return e}function y(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function b(t,n,r){var i,a,o,s={};for(o in n)o==`key`?i=n[o]:o==`ref`?a=n[o]:s[o]=n[o];if(arguments.length>2&&(s.children=arguments.length>3?e.call(arguments,2):r),typeof t==`function`&&t.defaultProps!=null)for(o in t.defaultProps)s[o]===void 0&&(s[o]=t.defaultProps[o]);return x(t,s,i,a,null)}function x(e,r,i,a,o){var s={type:e,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++n,__i:-1,__u:0};return o==null&&t.vnode!=null&&t.vnode(s),s}function S(){return{current:null}}function C(e){return e.children}function ee(e,t){this.props=e,this.context=t}function w(e,t){if(t==null)return e.__?w(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type==`function`?w(e):null}function T(e){if(e.__P&&e.__d){var n=e.__v,r=n.__e,i=[],a=[],o=v({},n);o.__v=n.__v+1,t.vnode&&t.vnode(o),ae(e.__P,o,n,e.__n,e.__P.namespaceURI,32&n.__u?[r]:null,i,r??w(n),!!(32&n.__u),a),o.__v=n.__v,o.__.__k[o.__i]=o,se(i,o,a),n.__e=n.__=null,o.__e!=r&&E(o)}}function E(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),E(e)}function D(e){(!e.__d&&(e.__d=!0)&&r.push(e)&&!O.__r++||i!=t.debounceRendering)&&((i=t.debounceRendering)||a)(O)}function O(){try{for(var e,t=1;r.length;)r.length>t&&r.sort(o),e=r.shift(),t=r.length,T(e)}finally{r.length=O.__r=0}}function te(e,t,n,r,i,a,o,s,c,l,u){var d,f,p,g,_,v,y=r&&r.__k||h,b=t.length;for(c=k(n,t,y,c,b),d=0;d<b;d++)(p=n.__k[d])!=null&&(f=p.__i!=-1&&y[p.__i]||m,p.__i=d,v=ae(e,p,f,i,a,o,s,c,l,u),g=p.__e,p.ref&&f.ref!=p.ref&&(f.ref&&ue(f.ref,null,p),u.push(p.ref,p.__c||g,p)),_==null&&g!=null&&(_=g),4&p.__u?(c=ne(p,c,e),f.__e&&(f.__e=null)):typeof p.type==`function`&&v!==void 0?c=v:g&&(c=g.nextSibling),p.__u&=-7);return n.__e=_,c}function k(e,t,n,r,i){var a,o,s,c,l,u=n.length,d=u,f=0;for(e.__k=Array(i),a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o==`string`||typeof o==`number`||typeof o==`bigint`||o.constructor==String?o=e.__k[a]=x(null,o,null,null,null):_(o)?o=e.__k[a]=x(C,{children:o},null,null,null):o.constructor===void 0&&o.__b>0?o=e.__k[a]=x(o.type,o.props,o.key,o.ref?o.ref:null,o.__v):e.__k[a]=o,c=a+f,o.__=e,o.__b=e.__b+1,s=null,(l=o.__i=A(o,n,c,d))!=-1&&(d--,(s=n[l])&&(s.__u|=2)),s==null||s.__v==null?(l==-1&&(i>u?f--:i<u&&f++),typeof o.type!=`function`&&(o.__u|=4)):l!=c&&(l==c-1?f--:l==c+1?f++:(l>c?f--:f++,o.__u|=4))):e.__k[a]=null;if(d)for(a=0;a<u;a++)(s=n[a])!=null&&!(2&s.__u)&&(s.__e==r&&(r=w(s)),de(s,s));return r}function ne(e,t,n){var r,i;if(typeof e.type==`function`){for(r=e.__k,i=0;r&&i<r.length;i++)r[i]&&(r[i].__=e,t=ne(r[i],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=w(e)),t=n.insertBefore(e.__e,t||null));do t&&=t.nextSibling;while(t!=null&&t.nodeType==8);return t}function A(e,t,n,r){var i,a,o,s=e.key,c=e.type,l=t[n],u=l!=null&&!(2&l.__u);if(l===null&&s==null||u&&s==l.key&&c==l.type)return n;if(r>+!!u){for(i=n-1,a=n+1;i>=0||a<t.length;)if((l=t[o=i>=0?i--:a++])!=null&&!(2&l.__u)&&s==l.key&&c==l.type)return o}return-1}function re(e,t,n){t[0]==`-`?e.setProperty(t,n??``):e[t]=n==null?``:typeof n!=`number`||g.test(t)?n:n+`px`}function j(e,t,n,r,i){var a,o;e:if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||re(e.style,t,``);if(n)for(t in n)r&&n[t]==r[t]||re(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)a=t!=(t=t.replace(u,`$1`)),o=t.toLowerCase(),t=o in e||t==`onFocusOut`||t==`onFocusIn`?o.slice(2):t.slice(2),e.l||={},e.l[t+a]=n,n?r?n[l]=r[l]:(n[l]=d,e.addEventListener(t,a?p:f,a)):e.removeEventListener(t,a?p:f,a);else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;break e}catch{}typeof n==`function`||(n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n))}}function ie(e){return function(n){if(this.l){var r=this.l[n.type+e];if(n[c]==null)n[c]=d++;else if(n[c]<r[l])return;return r(t.event?t.event(n):n)}}}function ae(e,n,r,i,a,o,s,c,l,u){var d,f,p,m,g,b,x,S,T,E,D,O,k,ne,A,re,j=n.type;if(n.constructor!==void 0)return null;128&r.__u&&(l=!!(32&r.__u),o=[c=n.__e=r.__e]),(d=t.__b)&&d(n);e:if(typeof j==`function`){f=s.length;try{if(T=n.props,E=j.prototype&&j.prototype.render,D=(d=j.contextType)&&i[d.__c],O=d?D?D.props.value:d.__:i,r.__c?S=(p=n.__c=r.__c).__=p.__E:(E?n.__c=p=new j(T,O):(n.__c=p=new ee(T,O),p.constructor=j,p.render=fe),D&&D.sub(p),p.state||(p.state={}),p.__n=i,m=p.__d=!0,p.__h=[],p._sb=[]),E&&p.__s==null&&(p.__s=p.state),E&&j.getDerivedStateFromProps!=null&&(p.__s==p.state&&(p.__s=v({},p.__s)),v(p.__s,j.getDerivedStateFromProps(T,p.__s))),g=p.props,b=p.state,p.__v=n,m)E&&j.getDerivedStateFromProps==null&&p.componentWillMount!=null&&p.componentWillMount(),E&&p.componentDidMount!=null&&p.__h.push(p.componentDidMount);else{if(E&&j.getDerivedStateFromProps==null&&T!==g&&p.componentWillReceiveProps!=null&&p.componentWillReceiveProps(T,O),n.__v==r.__v||!p.__e&&p.shouldComponentUpdate!=null&&!1===p.shouldComponentUpdate(T,p.__s,O)){n.__v!=r.__v&&(p.props=T,p.state=p.__s,p.__d=!1),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),h.push.apply(p.__h,p._sb),p._sb=[],p.__h.length&&s.push(p),c=w(r);break e}p.componentWillUpdate!=null&&p.componentWillUpdate(T,p.__s,O),E&&p.componentDidUpdate!=null&&p.__h.push(function(){p.componentDidUpdate(g,b,x)})}if(p.context=O,p.props=T,p.__P=e,p.__e=!1,k=t.__r,ne=0,E)p.state=p.__s,p.__d=!1,k&&k(n),d=p.render(p.props,p.state,p.context),h.push.apply(p.__h,p._sb),p._sb=[];else do p.__d=!1,k&&k(n),d=p.render(p.props,p.state,p.context),p.state=p.__s;while(p.__d&&++ne<25);p.state=p.__s,p.getChildContext!=null&&(i=v(v({},i),p.getChildContext())),E&&!m&&p.getSnapshotBeforeUpdate!=null&&(x=p.getSnapshotBeforeUpdate(g,b)),A=d!=null&&d.type===C&&d.key==null?ce(d.props.children):d,c=te(e,_(A)?A:[A],n,r,i,a,o,s,c,l,u),p.base=n.__e,n.__u&=-161,p.__h.length&&s.push(p),S&&(p.__E=p.__=null)}catch(e){if(s.length=f,n.__v=null,l||o!=null){if(e.then){for(n.__u|=l?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;o!=null&&(o[o.indexOf(c)]=null),n.__e=c}else if(o!=null)for(re=o.length;re--;)y(o[re])}else n.__e=r.__e;n.__k??=r.__k||[],e.then||oe(n),t.__e(e,n,r)}}else o==null&&n.__v==r.__v?(n.__k=r.__k,n.__e=r.__e):c=n.__e=le(r.__e,n,r,i,a,o,s,l,u);return(d=t.diffed)&&d(n),128&n.__u?void 0:c}function oe(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(oe))}function se(e,n,r){for(var i=0;i<r.length;i++)ue(r[i],r[++i],r[++i]);t.__c&&t.__c(n,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(e){e.call(n)})}catch(e){t.__e(e,n.__v)}})}function ce(e){return typeof e!=`object`||!e||e.__b>0?e:_(e)?e.map(ce):e.constructor===void 0?v({},e):null}function le(n,r,i,a,o,s,c,l,u){var d,f,p,h,g,v,b,x=i.props||m,S=r.props,C=r.type;if(C==`svg`?o=`http://www.w3.org/2000/svg`:C==`math`?o=`http://www.w3.org/1998/Math/MathML`:o||=`http://www.w3.org/1999/xhtml`,s!=null){for(d=0;d<s.length;d++)if((g=s[d])&&`setAttribute`in g==!!C&&(C?g.localName==C:g.nodeType==3)){n=g,s[d]=null;break}}if(n==null){if(C==null)return document.createTextNode(S);n=document.createElementNS(o,C,S.is&&S),l&&=(t.__m&&t.__m(r,s),!1),s=null}if(C==null)x===S||l&&n.data==S||(n.data=S);else{if(s=C==`textarea`&&S.defaultValue!=null?null:s&&e.call(n.childNodes),!l&&s!=null)for(x={},d=0;d<n.attributes.length;d++)x[(g=n.attributes[d]).name]=g.value;for(d in x)g=x[d],d==`dangerouslySetInnerHTML`?p=g:d==`children`||d in S||d==`value`&&`defaultValue`in S||d==`checked`&&`defaultChecked`in S||j(n,d,null,g,o);for(d in S)g=S[d],d==`children`?h=g:d==`dangerouslySetInnerHTML`?f=g:d==`value`?v=g:d==`checked`?b=g:l&&typeof g!=`function`||x[d]===g||j(n,d,g,x[d],o);if(f)l||p&&(f.__html==p.__html||f.__html==n.innerHTML)||(n.innerHTML=f.__html),r.__k=[];else if(p&&(n.innerHTML=``),te(r.type==`template`?n.content:n,_(h)?h:[h],r,i,a,C==`foreignObject`?`http://www.w3.org/1999/xhtml`:o,s,c,s?s[0]:i.__k&&w(i,0),l,u),s!=null)for(d=s.length;d--;)y(s[d]);l&&C!=`textarea`||(d=`value`,C==`progress`&&v==null?n.removeAttribute(`value`):v!=null&&(v!==n[d]||C==`progress`&&!v||C==`option`&&v!=x[d])&&j(n,d,v,x[d],o),d=`checked`,b!=null&&b!=n[d]&&j(n,d,b,x[d],o))}return n}function ue(e,n,r){try{if(typeof e==`function`){var i=typeof e.__u==`function`;i&&e.__u(),i&&n==null||(e.__u=e(n))}else e.current=n}catch(e){t.__e(e,r)}}function de(e,n,r){var i,a;if(t.unmount&&t.unmount(e),(i=e.ref)&&(i.current&&i.current!=e.__e||ue(i,null,n)),(i=e.__c)!=null){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(e){t.__e(e,n)}i.base=i.__P=i.__n=null}if(i=e.__k)for(a=0;a<i.length;a++)i[a]&&de(i[a],n,r||typeof e.type!=`function`);r||y(e.__e),e.__c=e.__=e.__e=void 0}function fe(e,t,n){return this.constructor(e,n)}e=h.slice,t={__e:function(e,t,n,r){for(var i,a,o;t=t.__;)if((i=t.__c)&&!i.__)try{if((a=i.constructor)&&a.getDerivedStateFromError!=null&&(i.setState(a.getDerivedStateFromError(e)),o=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,r||{}),o=i.__d),o)return i.__E=i}catch(t){e=t}throw e}},n=0,ee.prototype.setState=function(e,t){var n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=v({},this.state);typeof e==`function`&&(e=e(v({},n),this.props)),e&&v(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),D(this))},ee.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),D(this))},ee.prototype.render=C,r=[],a=typeof Promise==`function`?Promise.prototype.then.bind(Promise.resolve()):setTimeout,o=function(e,t){return e.__v.__b-t.__v.__b},O.__r=0,s=Math.random().toString(8),c=`__d`+s,l=`__a`+s,u=/(PointerCapture)$|Capture$/i,d=0,f=ie(!1),p=ie(!0);var pe,M,me,he,ge=0,_e=[],N=t,et=N.__b,tt=N.__r,nt=N.diffed,rt=N.__c,it=N.unmount,at=N.__;function ot(e,t){N.__h&&N.__h(M,e,ge||t),ge=0;var n=M.__H||(M.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function P(e){return ge=1,st(gt,e)}function st(e,t,n){var r=ot(pe++,2);if(r.t=e,!r.__c&&(r.__=[n?n(t):gt(void 0,t),function(e){var t=r.__N?r.__N[0]:r.__[0],n=r.t(t,e);t!==n&&(r.__N=[n,r.__[1]],r.__c.setState({}))}],r.__c=M,!M.__f)){var i=function(e,t,n){if(!r.__c.__H)return!0;var i=!1,o=r.__c.props!==e;if(r.__c.__H.__.some(function(e){if(e.__N){i=!0;var t=e.__[0];e.__=e.__N,e.__N=void 0,t!==e.__[0]&&(o=!0)}}),a){var s=a.call(this,e,t,n);return i?s||o:s}return!i||o};M.__f=!0;var a=M.shouldComponentUpdate,o=M.componentWillUpdate;M.componentWillUpdate=function(e,t,n){if(this.__e){var r=a;a=void 0,i(e,t,n),a=r}o&&o.call(this,e,t,n)},M.shouldComponentUpdate=i}return r.__N||r.__}function F(e,t){var n=ot(pe++,3);!N.__s&&ht(n.__H,t)&&(n.__=e,n.u=t,M.__H.__h.push(n))}function I(e,t){var n=ot(pe++,4);!N.__s&&ht(n.__H,t)&&(n.__=e,n.u=t,M.__h.push(n))}function L(e){return ge=5,ct(function(){return{current:e}},[])}function ct(e,t){var n=ot(pe++,7);return ht(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function lt(){var e=ot(pe++,11);if(!e.__){for(var t=M.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__=`P`+n[0]+`-`+n[1]++}return e.__}function ut(){for(var e;e=_e.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(pt),t.__h.some(mt),t.__h=[]}catch(n){t.__h=[],N.__e(n,e.__v)}}}N.__b=function(e){M=null,et&&et(e)},N.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),at&&at(e,t)},N.__r=function(e){tt&&tt(e),pe=0;var t=(M=e.__c).__H;t&&(me===M?(t.__h=[],M.__h=[],t.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})):(t.__h.some(pt),t.__h.some(mt),t.__h=[],pe=0)),me=M},N.diffed=function(e){nt&&nt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(_e.push(t)!==1&&he===N.requestAnimationFrame||((he=N.requestAnimationFrame)||ft)(ut)),t.__H.__.some(function(e){e.u&&=(e.__H=e.u,void 0)})),me=M=null},N.__c=function(e,t){t.some(function(e){try{e.__h.some(pt),e.__h=e.__h.filter(function(e){return!e.__||mt(e)})}catch(n){t.some(function(e){e.__h&&=[]}),t=[],N.__e(n,e.__v)}}),rt&&rt(e,t)},N.unmount=function(e){it&&it(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(e){try{pt(e)}catch(e){t=e}}),n.__H=void 0,t&&N.__e(t,n.__v))};var dt=typeof requestAnimationFrame==`function`;function ft(e){var t,n=function(){clearTimeout(r),dt&&cancelAnimationFrame(t),setTimeout(e)},r=setTimeout(n,35);dt&&(t=requestAnimationFrame(n))}function pt(e){var t=M,n=e.__c;typeof n==`function`&&(e.__c=void 0,n()),M=t}function mt(e){var t=M;e.__c=e.__(),M=t}function ht(e,t){return!e||e.length!==t.length||t.some(function(t,n){return t!==e[n]})}function gt(e,t){return typeof t==`function`?t(e):t}var _t=[`backups.restore_game`,`backups.restore_notes`,`daily.play_sent_cards`,`daily.start`,`devices.merge`,`devices.offer`,`devices.switch`,`devices.switch_back`,`practice.answer_puzzle`,`progress.keep`,`score_pad.restore`,`score_pad.write`,`tables.open`,`tables.rematch`,`tables.visit`];function en(e){"@babel/helpers - typeof";return en=typeof Symbol==`function`&&typeof Symbol.iterator==`symbol`?function(e){return typeof e}:function(e){return e&&typeof Symbol==`function`&&e.constructor===Symbol&&e!==Symbol.prototype?`symbol`:typeof e},en(e)}function tn(e,t){if(en(e)!=`object`||!e)return e;var n;if(typeof Symbol<`u`&&(n=e[Symbol.toPrimitive])!==void 0){var r=n.call(e,t||`default`);if(en(r)!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return(t===`string`?String:Number)(e)}function nn(e,t,n){return(t=function(e){var t=tn(e,`string`);return en(t)==`symbol`?t:t+``}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}var R=(e,t={})=>({id:e,facts:t}),rn=class extends Error{constructor(e){super(e.id),nn(this,`saying`,void 0),this.saying=e}};function an(e){return e instanceof rn?e.saying:R(`fault-unexpected`,{detail:String(e)})}var on=`/api/dbdf7132`,sn=410,cn={4404:`gone`,4410:`outdated`},ln=new AbortController,un={isShared:!0,lasts:Promise.resolve(!0),outdated:new Promise(e=>ln.signal.addEventListener(`abort`,()=>e())),async call(e,t,n){if(ln.signal.aborted)throw new rn(R(`fault-updated`));let r=await fetch(`${on}/${e}`,{method:`POST`,headers:{"Content-Type":`application/json`},body:JSON.stringify(t),signal:n}).catch(()=>void 0);r?.status===sn&&ln.abort();let i=await r?.json().catch(()=>void 0);if(!r?.ok||i===void 0)throw new rn(i?.error??R(`fault-unreachable`));return i},connect(e,t){let n=new WebSocket(`${location.origin.replace(`http`,`ws`)}${on}/tables/${e}`);return n.onopen=t.opened,n.onmessage=({data:e})=>t.update(JSON.parse(e)),n.onclose=({code:e})=>{cn[e]===`outdated`&&ln.abort(),t.broken(cn[e])},{send:e=>n.send(JSON.stringify(e)),close(){n.onopen=n.onmessage=n.onclose=null,n.close()}}}},dn=class{constructor(e){this.value=e}valueOf(){return this.value}},z=class extends dn{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},B=class extends dn{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},fn=class e extends dn{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof dn)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof dn&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},pn=100,mn=`⁨`,hn=`⁩`;function gn(e,t,n){return n===t||n instanceof B&&t instanceof B&&n.value===t.value||t instanceof B&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function _n(e,t,n){return t[n]?cr(e,t[n].value):(e.reportError(RangeError(`No default`)),new z)}function er(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=tr(e,i.value):n.push(tr(e,i));return{positional:n,named:r}}function tr(e,t){switch(t.type){case`str`:return t.value;case`num`:return new B(t.value,{minimumFractionDigits:t.precision});case`var`:return nr(e,t);case`mesg`:return rr(e,t);case`term`:return ir(e,t);case`func`:return ar(e,t);case`select`:return or(e,t);default:return new z}}function nr(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new z(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new z(`$${t}`);if(n instanceof dn)return n;switch(typeof n){case`string`:return n;case`number`:return new B(n);case`object`:if(fn.supportsValue(n))return new fn(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new z(`$${t}`)}}function rr(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new z(t);if(n){let i=r.attributes[n];return i?cr(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new z(`${t}.${n}`))}return r.value?cr(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new z(t))}function ir(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new z(i);if(n){let t=a.attributes[n];if(t){e.params=er(e,r).named;let n=cr(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new z(`${i}.${n}`)}e.params=er(e,r).named;let o=cr(e,a.value);return e.params=null,o}function ar(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new z(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new z(`${t}()`);try{let t=er(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new z(`${t}()`)}}function or(e,{selector:t,variants:n,star:r}){let i=tr(e,t);if(i instanceof z)return _n(e,n,r);for(let t of n)if(gn(e,i,tr(e,t.key)))return cr(e,t.value);return _n(e,n,r)}function sr(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new z;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>pn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${pn}`);r&&n.push(mn),n.push(tr(e,i).toString(e)),r&&n.push(hn)}return e.dirty.delete(t),n.join(``)}function cr(e,t){return typeof t==`string`?e.bundle._transform(t):sr(e,t)}var lr=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function ur(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var dr=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function fr(e,t){let n=e[0];if(n instanceof z)return new z(`NUMBER(${n.valueOf()})`);if(n instanceof B)return new B(n.valueOf(),{...n.opts,...ur(t,dr)});if(n instanceof fn)return new B(n.toNumber(),{...ur(t,dr)});throw TypeError(`Invalid argument to NUMBER`)}var pr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function mr(e,t){let n=e[0];if(n instanceof z)return new z(`DATETIME(${n.valueOf()})`);if(n instanceof fn||n instanceof B)return new fn(n,ur(t,pr));throw TypeError(`Invalid argument to DATETIME`)}var hr=new Map;function gr(e){let t=Array.isArray(e)?e.join(` `):e,n=hr.get(t);return n===void 0&&(n=new Map,hr.set(t,n)),n}var _r=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:fr,DATETIME:mr,...t},this._useIsolating=n,this._transform=r,this._intls=gr(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new lr(this,n,t);try{return sr(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new z().toString(r);throw e}}},ei=/^(-?[a-zA-Z][\w-]*) *= */gm,ti=/\.([a-zA-Z][\w-]*) *= */y,ni=/\*?\[/y,ri=/(-?[0-9]+(?:\.([0-9]+))?)/y,ii=/([a-zA-Z][\w-]*)/y,ai=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,oi=/^[A-Z][A-Z0-9_-]*$/,si=/([^{}\n\r]+)/y,ci=/([^\\"\n\r]*)/y,li=/\\([\\"])/y,ui=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,di=/^\n+/,fi=/ +$/,pi=/ *\r?\n/g,mi=/( *)$/,hi=/{\s*/y,gi=/\s*}/y,_i=/\[\s*/y,ea=/\s*] */y,ta=/\s*\(\s*/y,na=/\s*->\s*/y,ra=/\s*:\s*/y,ia=/\s*,?\s*/y,aa=/\s+/y,oa=class{constructor(e){this.body=[],ei.lastIndex=0;let t=0;for(;;){let n=ei.exec(e);if(n===null)break;t=ei.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(ti);){let t=o(ti),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(si)&&(r=o(si)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,di),u([i],i.length)):r?S(r,fi):null}function u(r=[],i){for(;;){if(n(si)){r.push(o(si));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,fi));let c=[];for(let e of r)e instanceof sa&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(hi,SyntaxError);let e=f();if(i(gi))return e;if(i(na)){let t=h();return i(gi,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(ai)){let[,e,t,n=null]=a(ai);if(e===`$`)return{type:`var`,name:t};if(i(ta)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(oi.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(ia)}}function m(){let e=f();return e.type===`mesg`&&i(ra)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ni);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(_i,SyntaxError);let e;return e=n(ri)?v():{type:`str`,value:o(ii)},i(ea,SyntaxError),e}function _(){if(n(ri))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(ri),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ci),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(li))return o(li);if(n(ui)){let[,e,t]=a(ui),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(aa),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new sa(e.replace(pi,`
`),mi.exec(e)[1].length)}}},sa=class{constructor(e,t){this.value=e,this.length=t}},ca=globalThis.navigator?.languages??[],la=ca[0]===`en-XA`,ua=la?`el`:ca.find(e=>/^en\b/.test(e))??`en-GB`,da=la?e=>e.replace(/<.*?>|A[♣♦♥♠]|([aeiouy])/gi,(e,t)=>t?`${t}́${t.toLowerCase()}́`.normalize():e):e=>e,fa=1e4,pa=new Map;function ma(e,t){let n=e.name+JSON.stringify(t);return pa.has(n)||pa.set(n,new e(ua,t)),pa.get(n)}function V(e,t={}){let n=Math.abs(e)>=fa;return/^\d+$/.test(`${e}`)&&!n&&!Object.keys(t).length?`${e}`:ma(Intl.NumberFormat,{useGrouping:n,...t}).format(e).replace(`-`,`−`)}var ha=e=>({minimumFractionDigits:e,maximumFractionDigits:e}),ga=(e,t=1)=>V(e,ha(t)),_a=(e,t=0)=>V(e,{style:`percent`,...ha(t)}),eo=(e,t=0)=>V(e,{signDisplay:`exceptZero`,...ha(t)});function to(e,t=`and`){return t===`comma`?e.join(`, `):ma(Intl.ListFormat,{type:t===`or`?`disjunction`:`conjunction`}).format(e)}var no=(e,t)=>e.toLocaleString(ua,t),[ro,io,ao]=[`﷐`,`﷑`,`﷒`],oo=/<(\/?)([a-z-]+)>|(10|[2-9AJQK])([♣♦♥♠])/g,so=/\ufdd0([^\ufdd1]*)\ufdd1|\ufdd2/g,co=`♣♦♥♠`,lo=`CDHS`;function uo(e){let t=e.charAt(0).replace(`T`,`10`)+co[lo.indexOf(e.charAt(1))];return ro+e+io+t+ao}var fo=e=>e.replace(oo,(e,t,n,r,i)=>n?t?ao:ro+n+io:uo(r.replace(`10`,`T`)+lo[co.indexOf(i)])),po=e=>e.replace(so,``),mo=e=>e.replace(/[\ufdd0-\ufdd2]/g,``);function ho(e){let t=[[]],n=0;for(let{0:r,1:i,index:a}of e.matchAll(so))if(t[0]?.push(e.slice(n,a)),n=a+r.length,i){let e=[];t[0]?.push({tag:i,inside:e}),t.unshift(e)}else t.length>1&&t.shift();return t[0]?.push(e.slice(n)),t.at(-1)??[]}var go=class extends B{constructor(...e){super(...e),nn(this,`toString`,()=>V(this.value,this.opts))}},_o=class extends dn{constructor(...e){super(...e),nn(this,`toString`,()=>this.value.join(` `))}},es=e=>e instanceof _o?e.value:String(e).split(` `).filter(Boolean),ts=e=>([t],{digits:n})=>e(Number(t),n?.valueOf()),ns=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),rs=function(e){return`/static/`+e},is={},as={},os=function(e){return e.pathname.endsWith(`.css`)},ss=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},cs=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=rs(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=os(i);return ss(is,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?as[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:ns,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete as[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(as[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},ls=/[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdcf\ufe70-\ufefc]/,us=new oa(`card-spoken = { $rank ->
    [A] ace
    [T] 10
    [J] jack
    [Q] queen
    [K] king
   *[other] { $rank }
  } of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
  }
common-try-again = Try again
common-reload = Reload
common-close = Close
common-cancel = Cancel
common-back = Back
common-next = Next
common-done = Done
common-home = Home
common-you = You
common-spoken-card = { CARD($card, form: "spoken") }
common-spoken-cards = { CARDS($cards, form: "spoken", join: "comma") }
common-today-at = Today, { $time }
common-yesterday-at = Yesterday, { $time }
common-player = Player
common-ticked = Done:
common-show-all = Show all { $count }
common-show-fewer = Show fewer
common-share = Share
common-copied = Copied.
common-copy-link = Copy the link
common-copy-link-by-hand = The link is selected: copy it from there.
common-game-name = Gin rummy
common-guest = Guest
frame-title = { $page } · ginrummy
frame-home = ginrummy home
frame-site = Site
frame-learn = Learn
frame-play = Play
frame-puzzles = Puzzles
frame-progress = Progress
frame-more = More
frame-rules = Rules
frame-score-pad = Score pad
frame-analyser = Analyser
frame-backup = Backup
frame-credits = Credits
frame-free = Free and open source. No adverts or sign-up.
frame-go-home = Go to the home page
frame-no-page = No such page
frame-no-page-why = There is nothing at this address.
frame-updated = This site has been updated
frame-updated-why = Reload the page to go on. Your games are safe.
frame-cannot-open = Can’t open this page
fault-unreachable = Can’t reach the server. Check your connection, and try again.
fault-updated = This site has been updated.
fault-restarting = ginrummy stopped, and is starting again. Nothing is lost: please try again.
fault-try-later = { $cause } Nothing is lost: please try again in a moment.
fault-unexpected = Something went wrong: { $detail }
fault-computer = The computer could not move. Reload the page to try again.
fault-crash = Something went wrong. Reload the page to try again.
fault-old-pad = An older score pad is still in this browser, but can’t be opened. { $cause }
glossary-big-gin = Big gin
glossary-big-gin-means = All eleven cards in <meld>melds</meld>, after you draw or take one. You discard nothing, and earn a bigger bonus.
glossary-box = Box
glossary-box-means = A bonus for each round that you won, added when the game is over. Only some rules have it.
glossary-captain = Captain
glossary-captain-means = In <chouette>Chouette</chouette>, the member of the team who plays this round for all of them.
glossary-chouette = Chouette
glossary-chouette-means = A way for three or more to play: one player against a team. The team’s members take turns, and change over when they lose a round.
glossary-coach = Coach
glossary-coach-means = The part of this site that gives hints, and goes over your moves after a game. It is a computer, and sees only the cards that you can see.
glossary-cutthroat = Cutthroat
glossary-cutthroat-means = A way for three to play, each for themselves. Two play a round while the third watches, and then takes the loser’s place.
glossary-dead-card = Dead card
glossary-dead-card-means = A card that you can no longer get, because it is buried in the <pile>pile</pile> or your opponent took it.
glossary-deadwood = Deadwood
glossary-deadwood-means = The total of your <loose>loose cards</loose>: those in no <meld>meld</meld>. An ace counts 1, a jack, queen or king 10, and the others their number. Lower is better.
glossary-discard = Discard
glossary-discard-means = To end your turn by putting one card face up on the <pile>pile</pile>.
glossary-draw = Draw
glossary-draw-means = To add the top card of the <stock>stock</stock> to your hand, without seeing it first.
glossary-fingerprint = Fingerprint
glossary-fingerprint-means = A short code worked out from a secret number. It gives nothing away, but shows later that the number was not changed.
glossary-game-file = Game file
glossary-game-file-means = A small file with all the moves of one game. You can keep it, send it, or open it later for a review.
glossary-gin = Gin
glossary-gin-means = A <knock>knock</knock> with no <deadwood>deadwood</deadwood> at all. It earns a bonus, and nothing can be <lay-off>laid off</lay-off> on it.
glossary-helpful-card = Helpful card
glossary-helpful-card-means = A card that you have not seen, and that would make or lengthen a <meld>meld</meld> in your hand. Books call these “outs”.
glossary-hollywood = Hollywood
glossary-hollywood-means = Three games scored at once. Your first win counts in game one, your second in games one and two, and later wins in all three.
glossary-knock = Knock
glossary-knock-means = To end the round by showing your hand. Your <deadwood>deadwood</deadwood> after the discard must be within the limit, which is usually 10.
glossary-lay-off = Lay off
glossary-lay-off-means = After your opponent <knock>knocks</knock>, to add your <loose>loose cards</loose> to their <meld>melds</meld>, so that those cards no longer count against you.
glossary-loose = Loose card
glossary-loose-means = A card that is in no <meld>meld</meld>. It counts towards your <deadwood>deadwood</deadwood>.
glossary-meld = Meld
glossary-meld-means = Three or more cards that belong together: a <set>set</set> or a <run>run</run>. No card can be in two melds.
glossary-oklahoma = Oklahoma
glossary-oklahoma-means = Rules in which the <upcard>upcard</upcard> sets the limit for knocking. If it is a 6, you need 6 <deadwood>deadwood</deadwood> or less.
glossary-pile = Pile
glossary-pile-means = The face-up discards. You may take the top one instead of drawing from the <stock>stock</stock>.
glossary-points-lost = Points lost
glossary-points-lost-means = How much less a move scores, on average, than the best move would. It measures your choices, and not your luck.
glossary-rating = Rating
glossary-rating-means = A number for how well somebody plays. Higher is stronger. Yours comes from the moves that you choose, and not from who won.
glossary-round = Round
glossary-round-means = The play from one deal until somebody <knock>knocks</knock>, or only two cards are left in the <stock>stock</stock>. A game is several rounds.
glossary-round-robin = Round robin
glossary-round-robin-means = A way for three or more to play: everyone plays one game against everyone else.
glossary-run = Run
glossary-run-means = Three or more cards in a row in one suit, such as 4♠ 5♠ 6♠. Aces are always low.
glossary-set = Set
glossary-set-means = Three or four cards of the same rank, such as 7♥ 7♦ 7♣.
glossary-shutout = Shutout
glossary-shutout-means = A game in which the loser scored nothing. Some rules give the winner extra for it.
glossary-stock = Stock
glossary-stock-means = The face-down cards that you draw from. When only two are left, the round ends with no winner.
glossary-undercut = Undercut
glossary-undercut-means = When the knocker’s opponent ends with the same <deadwood>deadwood</deadwood> or less. They score the difference and a bonus, and the knocker scores nothing.
glossary-upcard = Upcard
glossary-upcard-means = The card turned face up at the deal. Each player in turn may take it, or pass.
offline-download = Download
offline-downloading = Downloading ginrummy…
offline-getting-ready = Getting ginrummy ready…
offline-so-far = { DECIMAL($done) } of { DECIMAL($total) } MB
offline-nearly-done = Nearly done
offline-saved = <b>This site is saved on your device.</b> You can now play with no connection.
offline-ok = OK
offline-got-it = Got it
offline-install = Keep ginrummy on your home screen
offline-install-dock = Keep ginrummy in your Dock
offline-install-why = It opens with one tap, and works with no connection.
offline-install-by-sharing = Tap <b>Share</b>, then <b>Add to Home Screen</b>. { offline-install-or-lose }
offline-install-by-menu = Choose <b>File</b>, then <b>Add to Dock</b>. { offline-install-or-lose }
offline-install-or-lose = Otherwise Safari erases your games and score pads if you stay away for a week.
offline-install-bring = To bring what you have along, <a>save a backup</a> and restore it there.
offline-install-no = No, thanks
offline-install-yes = Add it
offline-update = Update
offline-update-offered = <b>A new version is ready.</b> Your games and progress stay as they are.
offline-update-opening = <b>A new version is ready.</b> Opening it…
offline-update-other-tabs = <b>Close your other tab first.</b> This site is open there too. Then try again.
offline-update-incomplete = <b>A new version is ready.</b> It needs a connection. Please try again when you have one.
offline-update-later = Later
offline-update-now = Update now
offline-updated = <b>You have the new version.</b> Your games and progress are as they were.
offline-cannot-run = This browser can’t run ginrummy
offline-cannot-run-why = It needs iOS or Safari 16.4, or a recent Chrome, Edge or Firefox, with Lockdown Mode off.
  You can still read the rules.
offline-play-online = Play online instead
offline-read-rules = Read the rules
offline-stopped = The download stopped
offline-stopped-why = Check your connection, and try again. Your games are safe.
offline-newer = There is a newer version
offline-newer-why = It has saved your games. Close every tab of ginrummy, and open it again with a connection.
offline-stopping = ginrummy keeps stopping
offline-stopping-why = Closing other tabs and apps may help. Every move that you saw is saved.
offline-unsaved = Games won’t be saved here
offline-unsaved-why = This browser does not let the site keep anything, as in some private windows. You can play, and
  <a>save a backup</a> before you leave.
home-title = Learn and play gin rummy
home-welcome = Gin rummy, from your very first card
home-welcome-lead = Learn in about seven minutes, then play. It is free, with no sign-up.
home-learn = Learn to play
home-keep-learning = Keep learning
home-know-rules = I know the rules
home-play = Play
home-play-note = Against the computer
home-friend = Play a friend
home-friend-note = Send them a link
home-friend-elsewhere = On our other site
home-friend-offline = With real cards
home-looking = Looking for your games…
home-continue = Continue
home-game-with = With { LIST($names) }
home-table = Table { $code }
home-other-copy = Also played on another device
home-waiting = Waiting for players
home-round-standing = { $standing ->
    [ahead] Round { $number }: you lead, { $mine } to { $theirs }
    [behind] Round { $number }: you trail, { $mine } to { $theirs }
    [tied] Round { $number }: tied at { $mine }
   *[start] Round { $number }: no score yet
  }
home-game-standing = { $standing ->
    [ahead] Game { $number }: you lead, { $mine } to { $theirs }
    [behind] Game { $number }: you trail, { $mine } to { $theirs }
    [tied] Game { $number }: tied at { $mine }
   *[start] Game { $number }: no score yet
  }
home-deal = Today’s deal
home-deal-unknown = The same cards for everybody.
home-deal-note = Three rounds against { $name }, a computer. Everybody gets the same cards.
home-deal-in-play = You have begun. Carry on where you stopped.
home-streak = { $days ->
   *[other] { $days }-day streak
  }
home-deal-scored = Today’s deal: you scored { SIGNED($points) }
home-deal-resigned = Today’s deal: you resigned
home-own-puzzles = Puzzles from your games
home-own-puzzles-note = { $count ->
    [one] { $count } moment when you had a better move.
   *[other] { $count } moments when you had a better move.
  }
home-puzzle = Today’s puzzle
home-puzzle-note = Look at the cards, and find the best move.
home-puzzle-solved = Solved. There is a new one tomorrow.
opponent-pip-habit = Misses cards on the pile
opponent-pip-tip = Pip won’t punish you. Build your <meld>melds</meld>, and <knock>knock</knock>.
opponent-magpie-habit = Hoards high cards
opponent-magpie-tip = <knock>Knock</knock> early, and catch Magpie with a handful of kings.
opponent-sunny-habit = Never watches your cards
opponent-sunny-tip = Take what you need from the <pile>pile</pile>. Sunny will <discard>discard</discard> more of it.
opponent-ginny-habit = Hunts for gin
opponent-ginny-tip =
  <knock>Knock</knock> early. Late in a round, Ginny is ready to <undercut>undercut</undercut> you.
opponent-penny-habit = Forgets after two turns
opponent-penny-tip = Wait a little, and Penny <discard>discards</discard> what you collect.
opponent-dash-habit = Knocks at once
opponent-dash-tip = <discard>Discard</discard> your high cards, and be ready to <undercut>undercut</undercut> Dash.
opponent-reynard-habit = Sets traps
opponent-reynard-tip = If Reynard <discard>discards</discard> a nine, don’t answer with a nine.
opponent-baron-habit = Plays on when able to knock
opponent-baron-tip =
  Baron’s hand may be better than it seems. <knock>Knock</knock> early, or with very little
  <deadwood>deadwood</deadwood>.
opponent-rex-habit = Lies in wait to undercut
opponent-rex-tip = Our strongest. Late in a round, play for <gin>gin</gin>.
variant-rules-standard = Standard rules
variant-rules-modern = Modern rules
variant-rules-classic = Classic rules
variant-rules-oklahoma = Oklahoma rules
variant-rules-straight = Straight rules
variant-rules-hollywood = Hollywood rules
variant-rules-house = House rules
variant-standard = Standard
variant-standard-note = The game that the tutorial teaches.
variant-modern = Modern
variant-modern-note = After the game, the winner adds 100 points, and each round won adds 25.
variant-classic = Classic
variant-classic-note =
  A bonus of 20 for <gin>gin</gin> and 10 for an <undercut>undercut</undercut>, with more after the game.
variant-oklahoma = Oklahoma
variant-oklahoma-note =
  The <upcard>upcard</upcard> sets the limit for <knock>knocking</knock>. If it is a spade, the round scores double.
variant-straight = Straight
variant-straight-note = No <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-hollywood = Hollywood
variant-hollywood-note = Three games are scored at once. Win two.
variant-duel = Two players
variant-duel-note = The ordinary game: one against one.
variant-cutthroat = Cutthroat
variant-cutthroat-note = Two play a round while the third watches, and then takes the loser’s place.
variant-chouette = Chouette
variant-chouette-note = One player faces a team, whose members take turns, and change over after losing a round.
variant-partnership = Partnership
variant-partnership-note = Two teams play at once. The team that wins more in a round scores the difference.
variant-round-robin = Round robin
variant-round-robin-note = Everyone plays one game against everyone else.
variant-one-round = One round decides the game.
variant-target = { $target ->
    [one] The first to { $target } point wins.
   *[other] The first to { $target } points wins.
  }
variant-three-games = { $target ->
    [one] Three games to { $target } point run at once.
   *[other] Three games to { $target } points run at once.
  }
  Your first win counts in game one, your second in one and two, and later wins in every open game.
  { $playsOut ->
    [yes] All three are finished, and the greater total wins.
   *[no] Whoever wins two of them is the winner.
  }
variant-eleven-cards = The player who did not deal gets eleven cards, and starts by <discard>discarding</discard>.
variant-upcard-out-of-play = The <upcard>upcard</upcard> only sets the limit, and is out of play.
variant-gin-only = There is no <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-knock-limit = You may <knock>knock</knock> when your <deadwood>deadwood</deadwood> is { $limit } or less.
variant-upcard-limit = { $isCapped ->
    [yes] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>, up to { $limit }.
   *[no] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>.
  }
  { $aceAllowsOne ->
    [yes] An ace means a limit of 1.
   *[no] An ace means <gin>gin</gin> only.
  }
variant-fiftieth-card =
  When the <stock>stock</stock> is down to two cards, the last discard may be taken, but only to <knock>knock</knock>.
variant-spade-doubles = If the <upcard>upcard</upcard> is a spade, the round scores double.
variant-gin-bonus = <gin>Gin</gin> earns a bonus of { $bonus }.
  { $hasBigGin ->
    [yes] <big-gin>Big gin</big-gin> earns { $bigBonus }.
   *[no] There is no <big-gin>big gin</big-gin>.
  }
variant-undercut-or-equal =
  If you knock and your opponent has the same <deadwood>deadwood</deadwood> or less, they score instead, with a
  bonus of { $bonus }. That is an <undercut>undercut</undercut>.
variant-undercut =
  If you knock and your opponent has less <deadwood>deadwood</deadwood>, they score instead, with a bonus of
  { $bonus }. That is an <undercut>undercut</undercut>. With equal deadwood, nobody scores.
variant-deal-alternates = Players take turns to deal.
variant-winner-deals = The winner of a round deals the next.
variant-loser-deals = The loser of a round deals the next.
variant-game-bonus = { $doubles ->
    [yes] After the game, the winner adds { $bonus }, or double that if nobody else has points or has won a round.
   *[no] After the game, the winner adds { $bonus }.
  }
variant-points-double = The winner’s points double if nobody else has points or has won a round.
variant-box-bonus = After the game, each round won adds { $bonus }.
variant-gin-boxes = <gin>Gin</gin> adds { $bonus } more.
variant-undercut-boxes = An <undercut>undercut</undercut> adds { $bonus } more.
variant-open-pile = You may look through the <pile>pile</pile>.
variant-closed-pile = Only the top card of the <pile>pile</pile> shows.
learn-title = Lessons
learn-lead = First the rules, and then how to win.
learn-tutorial = Tutorial
learn-lesson-number = Lesson { $number }
learn-minutes = { $minutes ->
    [one] { $minutes } min
   *[other] { $minutes } min
  }
learn-step = Step { $step } of { $steps }
learn-some-skipped = Some steps skipped
learn-keep-learning = Keep learning
learn-start-here = Start here
learn-start-lesson = Start the lesson
learn-strategy = Strategy
learn-finished-count = { $finished ->
    [one] { $finished } of { $lessons } finished
   *[other] { $finished } of { $lessons } finished
  }
learn-the-rules = The rules
learn-one-page = All on one page
learn-one-page-note = The whole game, with pictures and a glossary.
learn-cannot-open-lesson = Can’t open this lesson
learn-cannot-open-step = Can’t open this step
learn-no-such-lesson = There is no such lesson.
learn-no-such-step = This lesson has no such step.
learn-minutes-in-all = { $minutes ->
    [one] { $minutes } min in all
   *[other] { $minutes } min in all
  }
learn-progress = Progress
learn-restart = Restart this step
learn-skip = Skip this step
learn-next-step = Next step
learn-finish = Finish
learn-choose-a-group = Choose one of the groups.
learn-scores = You { $yours }, opponent { $theirs }
learn-limit = Knock up to { $limit }
learn-gin-only = Gin only
learn-doubled = Double points
learn-seat-kept = Your seat is kept for you.
learn-to-table = To the table
learn-back-to-table = Back to the table
learn-back-to-table-note = Your seat is waiting for you.
learn-can-play = You can play gin rummy!
learn-whole-game = Here are the seven things to remember.
learn-to-remember = Here is what to remember.
learn-lesson-finished = Lesson finished.
learn-skipped = { $steps ->
    [one] You skipped { $steps } step.
   *[other] You skipped { $steps } steps.
  }
learn-play-step = Play step { $step }: { $title }
learn-first-game = Play your first game
learn-first-game-note = A quick game to { $target }, with a gentle opponent and hints when you ask.
learn-all-lessons = All lessons
learn-read-rules = Read the full rules
learn-try-it = Try it in a game
learn-start-again = Start this lesson again
lesson-basics-title = Learn gin rummy
lesson-basics-summary = The rules from the very start: melds, turns, knocking and gin.
lesson-basics-recap-melds =
    A <b><meld>meld</meld></b> is a <set>set</set> of one rank or a <run>run</run> in one suit: three cards or
    more. Aces are low.
lesson-basics-recap-turn =
    On your <b>turn</b>, <draw>draw</draw> from the <stock>stock</stock> or take from the <pile>pile</pile>.
    Then <discard>discard</discard> one card.
lesson-basics-recap-no-winner = { $last_cards ->
    [one] If the <b><stock>stock</stock></b> gets down to { $last_cards } card, the <round>round</round> ends
        with no winner.
   *[other] If the <b><stock>stock</stock></b> gets down to { $last_cards } cards, the <round>round</round> ends
        with no winner.
  }
lesson-basics-recap-knock =
    Your <loose>loose cards</loose> add up to your <b><deadwood>deadwood</deadwood></b>. With { $limit } or less
    after your <discard>discard</discard>, you may <b><knock>knock</knock></b>.
lesson-basics-recap-gin =
    No <deadwood>deadwood</deadwood> at all is <b><gin>gin</gin></b>, for a bonus of { $gin_bonus }.
lesson-basics-recap-undercut =
    After a <knock>knock</knock>, the other player may <b><lay-off>lay off</lay-off></b>. With equal or less
    <deadwood>deadwood</deadwood>, they <b><undercut>undercut</undercut></b> and score instead.
lesson-basics-recap-watch =
    <b>Watch the <pile>pile</pile>.</b> What your opponent takes tells you what not to
    <discard>discard</discard>.
lesson-basics-deal = The deal
lesson-basics-deal-hand =
    Welcome! Gin rummy is a game for two. You each get a <b>hand</b> of ten cards. Yours is at the bottom, and
    your opponent’s is face down at the top.
lesson-basics-deal-stock =
    The rest of the deck lies face down: that is the <b><stock>stock</stock></b>. One card is turned up beside
    it, to start the <b><pile>pile</pile></b>.
lesson-basics-deal-aim =
    Sort your cards into matching groups before your opponent does. Each deal is a <b><round>round</round></b>
    that wins points, and the first to <b>{ $target }</b> wins the game.
lesson-basics-melds = Melds and deadwood
lesson-basics-melds-set =
    A matching group is called a <b><meld>meld</meld></b>. One kind is a <b><set>set</set></b>: three or four
    cards of the same rank, like your sevens.
lesson-basics-melds-run =
    The other kind is a <b><run>run</run></b>: three or more in a row, all in one suit. Aces are always low, so
    A‑2‑3 is a run but Q‑K‑A is not.
lesson-basics-melds-loose =
    Cards in no <meld>meld</meld> are <b><loose>loose cards</loose></b>, and they count against you. An ace
    counts 1, a jack, queen or king 10, and the others their number.
lesson-basics-melds-deadwood =
    Their total is your <b><deadwood>deadwood</deadwood></b>: { $sum } = <b>{ $deadwood }</b>. It is always
    shown under your hand. The lower, the better!
lesson-basics-spot = Spot the meld
lesson-basics-spot-task = Your turn to try. Only one of these three groups is a <meld>meld</meld>. <b>Which one?</b>
lesson-basics-spot-answer = Choose 8♣ 9♣ 10♣: three in a row, all clubs.
lesson-basics-spot-not-hearts =
    They are all hearts, but the ace is always low. It comes before the 2, and never after the king.
lesson-basics-spot-not-mixed =
    They are in a row, but a <run>run</run> needs one suit. The 6♠ is a spade between two diamonds.
lesson-basics-spot-done =
    Yes! 8♣ 9♣ 10♣ are in a row and in one suit, so they make a <run>run</run>. From here on, the table groups
    your <meld>melds</meld> for you.
lesson-basics-turn = One card in, one out
lesson-basics-turn-take =
    A turn starts with one new card. You <b><draw>draw</draw></b> a hidden one from the <stock>stock</stock>, or
    <b>take</b> the top of the <pile>pile</pile>. The 3♠ fits your <run>run</run>. <b>Take it.</b>
lesson-basics-turn-take-answer = Press <b>Take 3♠</b>, below your hand.
lesson-basics-turn-not-draw =
    The <stock>stock</stock> is a gamble, but the 3♠ is sure to help: it makes your <run>run</run> longer. Take
    it from the <pile>pile</pile>.
lesson-basics-turn-discard =
    Now <b><discard>discard</discard></b>: put one card on the <pile>pile</pile>, never the one you just took.
    Your highest <loose>loose card</loose> is usually best. <b>Choose it, then press Discard.</b>
lesson-basics-turn-discard-answer = Choose the K♦, which counts 10, then press <b>Discard</b>.
lesson-basics-turn-not-nine =
    Close! That leaves { $deadwood_after } <deadwood>deadwood</deadwood>. One of your <loose>loose cards</loose>
    counts even more than the 9♥.
lesson-basics-turn-done =
    Well played. Your <deadwood>deadwood</deadwood> is down to <b>{ $deadwood }</b>. That is a whole turn: one
    card in, one card out.
lesson-basics-knock = Knocking
lesson-basics-knock-intro =
    Here is a later hand. You drew the 6♥. When your <discard>discard</discard> leaves <b>{ $limit } or less</b>
    <deadwood>deadwood</deadwood>, you may end the round. That is called a <b><knock>knock</knock></b>.
lesson-basics-knock-task = Without the K♣ you have only { $deadwood_after }. <b>Choose the K♣, then press Knock.</b>
lesson-basics-knock-answer = Choose the K♣ just once, press <b>Knock</b>, and confirm.
lesson-basics-knock-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and gives your opponent time to catch up. Press
    <b>Knock</b> instead.
lesson-basics-knock-lay-off =
    Both hands go face up. Your opponent may <b><lay-off>lay off</lay-off></b>: add <loose>loose cards</loose>
    to your <meld>melds</meld>. Their 7♥ fits your <run>run</run>. That leaves them { $defender_deadwood }.
lesson-basics-knock-done = { $points ->
    [one] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } point</b>.
   *[other] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } points</b>.
  }
lesson-basics-gin = Going gin
lesson-basics-gin-task =
    You drew the 4♣. With the right <discard>discard</discard>, you have no <deadwood>deadwood</deadwood> at
    all. That is <b><gin>gin</gin></b>, the best way to end a round. <b>Go gin!</b>
lesson-basics-gin-answer = Choose the 9♥, your only loose card, then press <b>Gin</b>.
lesson-basics-gin-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and you would miss your bonus. Press <b>Gin</b>
    instead.
lesson-basics-gin-not-ace =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. Keep your clubs together.
lesson-basics-gin-not-four =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. The 4♣ belongs in your <run>run</run>.
lesson-basics-gin-score =
    Gin! Nothing may be <lay-off>laid off</lay-off> on a <gin>gin</gin> hand, not even their 7♠ or 5♣.
    { $points ->
      [one] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } point</b>.
     *[other] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } points</b>.
    }
lesson-basics-gin-big =
    Once in a while, all eleven cards <meld>meld</meld> and you need not <discard>discard</discard> at all. That
    is <b><big-gin>big gin</big-gin></b>, and its bonus is { $big_gin_bonus }.
lesson-basics-defend = Laying off
lesson-basics-defend-intro =
    This time your opponent <knock>knocks</knock>, with { $knocker_deadwood }. You have { $deadwood }, but don’t
    give up! You may <b><lay-off>lay off</lay-off></b>: add your <loose>loose cards</loose> to their
    <meld>melds</meld>.
lesson-basics-defend-task =
    Choose a <loose>loose card</loose>, then the <meld>meld</meld> that it fits. One card can make room for the
    next. <b>Lay off all you can, then press Done.</b>
lesson-basics-defend-answer =
    The 4♠ and 9♠ go on the spade run. The 10♠ goes after the 9♠, or with the tens. Then press <b>Done</b>.
lesson-basics-defend-done =
    An <b><undercut>undercut</undercut></b>! If your <deadwood>deadwood</deadwood> is equal to the knocker’s or
    lower, you score instead: the difference plus { $bonus }.
    { $points ->
      [one] That is <b>{ $points } point</b>.
     *[other] That is <b>{ $points } points</b>.
    }
lesson-basics-watch = Reading the pile
lesson-basics-watch-intro =
    One last skill. Your opponent’s cards are hidden, but the <pile>pile</pile> gives them away. Press Next, and
    <b>watch what they take</b>.
lesson-basics-watch-took =
    They took the 8♥ and discarded the K♠. So they want eights, or hearts near the 8♥. It seems they don’t need
    kings.
lesson-basics-watch-task =
    You drew the 2♦. Your two nines count the same, but one of them could help your opponent. <b>Discard the
    safer nine.</b>
lesson-basics-watch-answer = Discard the 9♣. It can’t join the 8♥ in any meld.
lesson-basics-watch-not-heart =
    Careful! They hold the 8♥, so your 9♥ could finish a <run>run</run> like one of these:
lesson-basics-watch-done =
    Just so. The 9♣ is no use with their 8♥, and the 9♥ stays safely with you. You are thinking like a
    gin rummy player already!
correction-nothing-to-play = There is nothing to play just now.
correction-choose-a-group = Choose one of the groups.
correction-better-move = That is allowed, but there is a better move here. Have another look.
correction-play-on = You may <knock>knock</knock>, but here you do better to play on. Choose a card to <discard>discard</discard>.
correction-end-the-round =
    Right card! But a plain <discard>discard</discard> plays on. This is the moment to end the round.
correction-safer-melds = Right card! Now look under <b>Other ways to knock</b> for a safer way to show it all.
correction-whole-melds =
    That way of showing your cards leaves more than { $least }. Keep your <meld>melds</meld> whole.
correction-shortens-run =
    Discarding the { CARD($card) } shortens your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-shortens-set =
    Discarding the { CARD($card) } shortens your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-run =
    Discarding the { CARD($card) } breaks your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-set =
    Discarding the { CARD($card) } breaks your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-too-low =
    The { CARD($card) } only counts { $value }, so discarding it leaves { $left } <deadwood>deadwood</deadwood>.
    Another card gets you down to { $least }.
correction-better-discard = Discarding the { CARD($card) } leaves { $left }, but there is a better move here.
correction-take-it =
    Look at the { CARD($card) } again. With it, you can get down to { $least } <deadwood>deadwood</deadwood>.
correction-fits-but-draw =
    The { CARD($card) } does fit, but here a hidden card from the <stock>stock</stock> offers you more.
correction-no-meld =
    The { CARD($card) } makes no <meld>meld</meld> for you, and your opponent would see you take it.
correction-other-melds = You can be left with less. Press Undo, and try your cards on other <meld>melds</meld>.
correction-more-to-lay-off =
    Not yet!
    { $cards ->
      [one] You can <lay-off>lay off</lay-off> { $cards } more card.
     *[other] You can <lay-off>lay off</lay-off> { $cards } more cards.
    }
    Look at both ends of each <run>run</run>.
table-passed = { $who ->
    [you] You passed up { CARD($card) }.
    [opponent] Your opponent passed up { CARD($card) }.
   *[name] { $name } passed up { CARD($card) }.
  }
table-took = { $who ->
    [you] You took { CARD($card) }.
    [opponent] Your opponent took { CARD($card) }.
   *[name] { $name } took { CARD($card) }.
  }
table-drew = { $who ->
    [you] You drew { CARD($card) }.
    [opponent] Your opponent drew { CARD($card) }.
   *[name] { $name } drew { CARD($card) }.
  }
table-drew-unseen = { $who ->
    [you] You drew a card.
    [opponent] Your opponent drew a card.
   *[name] { $name } drew a card.
  }
table-discarded = { $who ->
    [you] You discarded { CARD($card) }.
    [opponent] Your opponent discarded { CARD($card) }.
   *[name] { $name } discarded { CARD($card) }.
  }
table-took-and-discarded = { $who ->
    [you] You took { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent took { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } took { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-and-discarded = { $who ->
    [you] You drew { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent drew { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } drew { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-unseen-and-discarded = { $who ->
    [you] You drew a card and discarded { CARD($discard) }.
    [opponent] Your opponent drew a card and discarded { CARD($discard) }.
   *[name] { $name } drew a card and discarded { CARD($discard) }.
  }
table-knocked = { $who ->
    [you] You knocked.
    [opponent] Your opponent knocked.
   *[name] { $name } knocked.
  }
table-last-passed = Passed up { CARD($card) }
table-last-took = Took { CARD($card) }
table-last-drew = Drew { CARD($card) }
table-last-drew-unseen = Drew a card
table-last-discarded = Discarded { CARD($card) }
table-last-took-and-discarded = Took { CARD($card) }, discarded { CARD($discard) }
table-last-drew-and-discarded = Drew { CARD($card) }, discarded { CARD($discard) }
table-last-drew-unseen-and-discarded = Drew, discarded { CARD($discard) }
table-knocked-and-won = { $who ->
    [you] You knocked and won
    [opponent] Your opponent knocked and won
   *[name] { $name } knocked and won
  }
table-went-gin = { $who ->
    [you] You went gin!
    [opponent] Your opponent went gin!
   *[name] { $name } went gin!
  }
table-went-big-gin = { $who ->
    [you] You went big gin!
    [opponent] Your opponent went big gin!
   *[name] { $name } went big gin!
  }
table-you-undercut = You undercut them!
table-undercut-you = { $who ->
    [opponent] Your opponent undercut you!
   *[name] { $name } undercut you!
  }
table-undercut-other = { $name } undercut { $loser }!
table-scores = { $who ->
    [you] { $points ->
        [one] You score { $points } point.
       *[other] You score { $points } points.
      }
    [opponent] { $points ->
        [one] Your opponent scores { $points } point.
       *[other] Your opponent scores { $points } points.
      }
   *[name] { $points ->
        [one] { $name } scores { $points } point.
       *[other] { $name } scores { $points } points.
      }
  }
table-knocked-with = { $who ->
    [you] You knocked with <b>{ $deadwood }</b>
    [opponent] Your opponent knocked with <b>{ $deadwood }</b>
   *[name] { $name } knocked with <b>{ $deadwood }</b>
  }
table-stock-ran-out = <b>No winner.</b> The <stock>stock</stock> is down to two cards, so nobody scores.
table-nobody-drew = <b>No winner.</b> Nobody drew from the <stock>stock</stock>, so nobody scores.
table-call-knock = Knock!
table-call-gin = Gin!
table-call-big-gin = Big gin!
table-call-undercut = Undercut!
table-points = { $points ->
    [one] point
   *[other] points
  }
table-your-deadwood = your deadwood
table-their-deadwood = their deadwood
table-named-deadwood = { $name }’s deadwood
table-gin-bonus = <gin>gin bonus</gin>
table-big-gin-bonus = <big-gin>big gin bonus</big-gin>
table-undercut-bonus = <undercut>undercut bonus</undercut>
table-all-times = all × { $times }
table-spade-upcard = spade upcard
table-laid-off = { $count ->
   *[other] { $count } laid off
  }
table-is-playing = { $who ->
    [opponent] Your opponent is playing…
   *[name] { $name } is playing…
  }
table-is-laying-off = { $who ->
    [opponent] Your opponent is <lay-off>laying off</lay-off>…
   *[name] { $name } is <lay-off>laying off</lay-off>…
  }
table-last-chance =
    <b>The last chance.</b> Take the { CARD($top) } and <knock>knock</knock>, or pass, and nobody scores.
table-no-last-chance = The { CARD($top) } would not let you <knock>knock</knock>. <b>Pass</b>, and nobody scores.
table-take-or-pass = <b>Take the <upcard>upcard</upcard></b>, { CARD($top) }, or pass.
table-choose-lay-off = <b>Choose a card to <lay-off>lay off</lay-off></b>, then a <meld>meld</meld> for it.
table-nothing-to-lay-off = Nothing more helps. <b>Press Done.</b>
table-draw-or-take = <b>Your turn.</b> Draw, or take the { CARD($top) }.
table-draws-left = { $draws ->
    [one] Only { $draws } draw left!
   *[other] Only { $draws } draws left!
  }
table-both-passed = You both passed. <b>Draw from the <stock>stock</stock>.</b>
table-have-big-gin = All eleven cards <meld>meld</meld>. <b>You have <big-gin>big gin</big-gin>!</b>
table-have-gin = <b>You have <gin>gin</gin>!</b> Press Gin to end the round.
table-must-knock = You took the last discard, so <b><knock>knock</knock> now.</b>
table-can-knock = <b>You can <knock>knock</knock></b> with { $deadwood }, or <discard>discard</discard> and play on.
table-dealt-eleven = You were dealt eleven.
table-choose-discard = <b>Choose a card to <discard>discard</discard>.</b>
table-last-turn = This is the last turn!
table-choose-first = First choose a card from your hand.
table-fits-two = The { CARD($card) } fits two <meld>melds</meld>. Choose one of them.
table-nothing-to-undo = You have not <lay-off>laid off</lay-off> any card yet.
table-already-ended = This round has already ended.
table-gin-only = Only <gin>gin</gin> can end this round.
table-knock-on-your-turn = You can only <knock>knock</knock> on your own turn.
table-gin-on-your-turn = You can only go <gin>gin</gin> on your own turn.
table-draw-before-knock = Draw or take a card first. You <knock>knock</knock> as you discard.
table-draw-before-gin = Draw or take a card first. You go <gin>gin</gin> as you discard.
table-too-much-to-knock =
    To <knock>knock</knock> you need <deadwood>deadwood</deadwood> of { $limit } or less. Your best discard
    leaves { $least }.
table-too-much-for-gin =
    To go <gin>gin</gin> you need no <deadwood>deadwood</deadwood>. Your best discard leaves { $least }.
table-draw = Draw
table-pass = Pass
table-take = Take
table-take-card = Take { CARD($card) }
table-discard = Discard
table-discard-card = Discard { CARD($card) }
table-lay-off = Lay off
table-lay-off-card = Lay off { CARD($card) }
table-done = Done
table-undo = Undo
table-knock = Knock
table-gin = Gin
table-big-gin = Big gin
table-deadwood = Deadwood
table-stock = Stock <b>{ $count }</b>
table-pile = Pile
table-your-hand = Your hand
table-opponent = Opponent
table-set = set
table-run = run
table-new = new
table-see-pile = See pile
table-pile-title = The pile
table-pile-note = The face-up discards, newest first. Only the top one can be taken.
table-sort = Sort
table-sort-title = Sort your hand
table-sort-melds = By melds
table-sort-suit = By suit
table-sort-rank = By rank
table-sort-note = Or drag the cards into any order you like.
table-dealt = The cards are dealt.
table-deadwood-is = Your deadwood is { $deadwood }.
table-deadwood-after = Deadwood { $deadwood }, or { $after } after the { CARD($card, form: "spoken") }
table-stock-spoken = { $count ->
    [one] Stock, { $count } card
   *[other] Stock, { $count } cards
  }
table-pile-spoken = Pile, { CARD($top, form: "spoken") } on top
table-pile-empty = Pile, empty
table-hidden-cards = { $count ->
    [one] { $count } hidden card
   *[other] { $count } hidden cards
  }
table-lay-off-on = Lay off on { CARDS($meld, form: "spoken", join: "comma") }
table-in-set = in a set
table-in-run = in a run
table-just-drawn = new
table-knock-title = Knock with { $deadwood } deadwood?
table-go-gin-title = Go gin?
table-knock-shows = You discard the { CARD($card) } face down, and show:
table-knock-risk =
    You win if your opponent is left with more <deadwood>deadwood</deadwood> than you. If they have less,
    or usually the same, they <undercut>undercut</undercut> you and earn a bonus.
table-other-knocks = Other ways to knock
table-choose-knock = Choose what to discard and show
table-knock-way = Discard { CARD($card) }, leaving { $deadwood }
table-knock-with = Knock with { $deadwood }
table-go-gin = Go gin
table-go-big-gin = Go big gin
table-gin-title = You have gin!
table-big-gin-title = You have big gin!
table-gin-is-better = <b>You have <gin>gin</gin>.</b> It wins this round for certain, with a bonus.
table-big-gin-is-better = <b>You have <big-gin>big gin</big-gin>.</b> It wins this round, with a bonus.
table-gin-or-discard =
    <gin>Gin</gin> wins this round now, with a bonus. If you only discard the { CARD($card) }, the round goes on.
table-big-gin-or-discard =
    <big-gin>Big gin</big-gin> wins this round now, with a bonus. If you discard the { CARD($card) },
    the round goes on.
table-discard-anyway = Discard anyway
move-not-in-hand-shown = The { CARD($card) } is not in the hand shown.
move-in-two-melds = The { CARD($card) } can’t be in two <meld>melds</meld> at once.
move-not-a-meld = { CARDS($cards) } is not a <meld>meld</meld>. { move-what-a-meld-is }
move-empty-meld = An empty group is not a <meld>meld</meld>. { move-what-a-meld-is }
move-what-a-meld-is = A meld is three or more cards of one rank, or three or more in a row in one suit.
move-offer-first = The round starts with an offer: take the face-up card, or pass.
move-draw-first =
  Start your turn by drawing from the <stock>stock</stock> or taking the top card of the <pile>pile</pile>.
move-discard-next = You have drawn already. Now <discard>discard</discard> a card, or <knock>knock</knock>.
move-lay-off-next = Your opponent has knocked. <lay-off>Lay off</lay-off> what you can, then say you are done.
move-round-over = This round is over.
move-out-of-turn = It isn’t your turn yet.
move-not-held = You don’t hold the { CARD($card) }.
move-last-offer =
  The <stock>stock</stock> is down to two cards. Take the last discard to <knock>knock</knock>, or pass.
move-dealt-eleven = You were dealt eleven cards, so start by discarding one.
move-just-taken =
  You just took the { CARD($card) } from the <pile>pile</pile>, so you can’t discard it this turn.
move-both-passed = You both passed that card, so draw from the <stock>stock</stock>.
move-last-only-to-knock =
  The last discard may be taken only to <knock>knock</knock>, and the { CARD($card) } would not let you. Pass.
move-must-knock = You took the last discard, so you must <knock>knock</knock>.
move-does-not-fit = The { CARD($card) } doesn’t fit { CARDS($meld) }.
move-fits-no-meld = The { CARD($card) } doesn’t fit any of the knocker’s <meld>melds</meld>.
move-fits-two-melds = The { CARD($card) } fits two <meld>melds</meld>. Choose one.
move-no-big-gin = These rules have no <big-gin>big gin</big-gin>, so the knocker must discard a card.
move-not-big-gin =
  <big-gin>Big gin</big-gin> needs all eleven cards in <meld>melds</meld>, but that leaves out
  { CARDS($loose) }. Any other knock discards a card first.
move-over-limit =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. A <knock>knock</knock> needs { $limit } or less.
move-gin-only =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. Only <gin>gin</gin> can end this round.
move-game-over = The game is over.
move-round-not-over = Finish this round before dealing the next.
move-needs-card = “{ $verb }” takes one card, as in “{ $verb } KD”.
move-takes-no-card = “{ $verb }” takes no card.
move-shows-no-melds = “{ $verb }” shows no <meld>melds</meld>.
move-lays-nothing-off = “{ $verb }” puts no card on a <meld>meld</meld>.
move-unknown = “{ $text }” is not a move. Moves are: { LIST($verbs, join: "comma") }.
move-not-gin = That leaves { $deadwood }, so it is a <knock>knock</knock>, not <gin>gin</gin>.
move-none-to-judge = There are no more draws or discards to judge in this round.
move-not-theirs-to-judge = Only the player whose turn it is has moves to judge.
move-not-legal = “{ $move }” is not a legal move here.
move-nothing-to-guess = The hands are being shown, so there is nothing left to guess.
move-watcher = Only a player’s view can be analysed: a watcher has no hand.
house-rule-options = Options
house-rule-change = Change
house-rule-rules = Rules
house-rule-length = Length of the game
house-rule-one-round = One round
house-rule-to = To { $target }
house-rule-short = Short, to { $target }
house-rule-all = House rules
house-rule-all-changed = { $count ->
   *[other] House rules ({ $count } changed)
  }
house-rule-undo = Undo my changes
house-rule-range = Enter a whole number from { $least } to { $most }.
house-rule-play = The play
house-rule-play-note = How the <upcard>upcard</upcard>, <knock>knocking</knock> and the <pile>pile</pile> work.
house-rule-knock-limit = Knock limit, or 0 for gin only
house-rule-oklahoma = The upcard sets the knock limit
house-rule-ace-limit = An ace upcard allows a knock with 1
house-rule-eleven-cards = Whoever did not deal gets eleven cards, and discards first
house-rule-fiftieth-card = When the stock is down to two cards, the last discard may be taken to knock
house-rule-open-pile = Players may look through the pile
house-rule-dealer = Who deals next
house-rule-dealer-alternate = In turn
house-rule-dealer-winner = The winner
house-rule-dealer-loser = The loser
house-rule-round = Scoring a round
house-rule-round-note =
  What <gin>gin</gin>, <big-gin>big gin</big-gin> and an <undercut>undercut</undercut> are worth.
house-rule-gin-bonus = Gin bonus
house-rule-undercut-bonus = Undercut bonus
house-rule-equal-undercuts = Equal deadwood is an undercut
house-rule-big-gin = Big gin is allowed
house-rule-big-gin-bonus = Big gin bonus
house-rule-spade-doubles = A spade upcard doubles the round
house-rule-end = The end of the game
house-rule-end-note = Some players add <box>boxes</box>, or more for a <shutout>shutout</shutout>.
house-rule-target = Play to
house-rule-game-bonus = Game bonus, for the winner
house-rule-box = A box, for each round won
house-rule-gin-boxes = Extra boxes for gin
house-rule-undercut-boxes = Extra boxes for an undercut
house-rule-shutout = A shutout counts double
house-rule-shutout-scope = What a shutout doubles
house-rule-shutout-bonus = The bonus
house-rule-shutout-points = The points
house-rule-shutout-both = Both
house-rule-hollywood = Score three games at once
house-rule-plays-out = Finish all three, and the greater total wins
`),ds=new _r(ua,{useIsolating:!1,transform:e=>fo(da(e.replaceAll(`
`,` `))),functions:function(e){let t=([t],{form:n,join:r})=>{let i=es(t).map(t=>n?e(`${n}`,t):uo(t));return r?to(i,r):i.join(` `)};return{CARD:t,CARDS:t,COUNT:([e])=>new go(es(e).length),LIST:([e],{join:t})=>to(es(e),t),DECIMAL:ts(ga),PERCENT:ts(_a),SIGNED:ts(eo)}}((e,t)=>_s(`card-${e}`,{card:uo(t),rank:t.charAt(0),suit:t.charAt(1)}))});ds.addResource(us);var fs=e=>us.body.map(({id:e})=>e).filter(t=>t.startsWith(e)),ps=!1;async function ms(){let{default:e}=await cs(async()=>{let{default:e}=await import(`./part-B2BmD0W_.js`);return{default:e}},[]);ps||ds.addResource(new oa(e)),ps=!0}function hs(e){return typeof e!=`object`||!e?!1:`facts`in e&&!ds.hasMessage(e.id)||Object.values(e).some(hs)}async function gs(e){!ps&&hs(e)&&await ms().catch(()=>Promise.reject(new rn(R(`fault-unreachable`))))}function _s(e,t){let n=ds.getMessage(e)?.value,r=n?[]:[Error(`missing`)],i=n?ds.formatPattern(n,t,r):e;for(let t of r)console.error(`${e}: ${t.message}`);return i}function ec(e){return typeof e==`number`?new go(e):typeof e==`boolean`?e?`yes`:`no`:typeof e==`string`?ls.test(e)?`⁨${mo(e)}⁩`:mo(e):`id`in e?tc(e):new _o(e.map(e=>ec(e).toString()))}function tc(e){if(!(`id`in e))return e.map(tc).join(` `);let t=Object.entries(e.facts);return _s(e.id,Object.fromEntries(t.map(([e,t])=>[e,ec(t)])))}function H(e,t={}){return po(tc(typeof e==`string`?{id:e,facts:t}:e))}var nc=!1,rc=Promise.resolve(),ic=e=>e.then(gs,e=>gs(an(e))).then(()=>e);function ac(e,t,n){let r=()=>ic(un.call(e,t,n));if(nc||!_t.includes(e))return r();let i=rc.then(r);return rc=i.then(()=>nc=!0).catch(()=>{}),i}function oc(e,t){let n=t&&e+JSON.stringify(t),[r,i]=P({});return I(()=>{if(!t||r.key===n&&r.data)return;let a=new AbortController;return ac(e,t,a.signal).then(e=>a.signal.aborted||i({key:n,data:e}),e=>a.signal.aborted||i({key:n,error:lc(e)})),()=>a.abort()},[n]),r.key===n?r:{}}async function*sc(e){let t=null;do{let n=await ac(e,{before:t});yield n,(t=n.next)&&await cc()}while(t)}var cc=()=>new Promise(e=>setTimeout(e,21)),lc=e=>H(an(e));function uc(e,t,n){let r=L(n);r.current=n,I(()=>{let n=e=>r.current(e);return e.addEventListener(t,n),()=>e.removeEventListener(t,n)},[e,t])}function dc(e,t){let[,n]=P({}),r=()=>n({});return uc(e,t,r),r}var fc=`ginrummy:1:`,pc=new Map,mc=new EventTarget,hc=[],gc=/^(lesson:[\w-]+|puzzles|puzzle-filter|me|settings|sort|explained|new-game|new-table|today)$/,_c=/^(lesson:|puzzles$)/,U=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function el(e){try{return{...pc.get(e)??JSON.parse(localStorage.getItem(fc+e)??`{}`)}}catch{return{}}}function tl(e,t){let{changedAt:n,...r}=el(e);return{...t,...r}}function nl(e){let t=[...pc.keys()];try{let e=Object.keys(localStorage).filter(e=>e.startsWith(fc));t.push(...e.map(e=>e.slice(11)))}catch{}let n=t.filter(t=>e.test(t));return Object.fromEntries(n.map(e=>[e,el(e)]))}function rl(e,t){try{localStorage.setItem(fc+e,JSON.stringify(t)),pc.delete(e)}catch{pc.set(e,t)}mc.dispatchEvent(new Event(e));for(let t of hc)t(e)}var il=e=>hc.push(e);function al(e){pc.delete(e);try{localStorage.removeItem(fc+e)}catch{}}function ol(e,t){let n=el(e),r=Object.entries(t).filter(([e,t])=>!U(t,n[e]));if(!r.length)return;let i={...n,...t};if(gc.test(e)&&!_c.test(e)){i.changedAt={...n.changedAt};for(let[e]of r)i.changedAt[e]=Math.max(Date.now()/1e3,(i.changedAt[e]??0)+.001)}rl(e,i)}addEventListener(`storage`,({key:e})=>{e?.startsWith(fc)&&mc.dispatchEvent(new Event(e.slice(11)))});function sl(e,t){dc(mc,e);let n=function(e,t){return ge=8,ct(function(){return e},t)}(t=>ol(e,t),[e]);return[tl(e,t),n]}var cl=60,ll=[`order`,`deals`,`told`],ul=()=>tl(`visited`,{tables:[]}).tables;function dl(e){let t=[...new Set([e,...ul()])];rl(`visited`,{tables:t.slice(0,cl)});for(let e of t.slice(cl))for(let t of ll)al(`${t}:${e}`)}var fl=`basics`,pl=()=>oc(`lessons.list`,{}),ml={step:0,inputs:[],finished:!1,done:null,rank:[0,0]},hl=({step:e,done:t})=>t??[...Array(e).keys()],gl=e=>tl(`lesson:${e}`,ml),_l=({step:e,inputs:t})=>[e,t];function eu(e){let[t,n]=sl(`lesson:${e}`,ml),r=L({place:_l(t),jumps:0}),[,i]=P({});return U(r.current.place,_l(t))||(r.current={place:_l(t),jumps:r.current.jumps+1}),{progress:t,move:function(t){let a=gl(e);if(!U(r.current.place,_l(a)))return i({});let o=[...new Set([...hl(a),...t.done??[]])],s={...a,...t,done:o,finished:a.finished||!!t.finished};if(U(_l(s),_l(a)))return;r.current.place=_l(s);let[c=0,l=0]=a.rank;n({...s,rank:[Math.max(c,o.length),l+1]})},jumps:r.current.jumps}}var tu=`/static/`;function nu(e){return e}function ru(e){let{origin:t,pathname:n,search:r,hash:i}=e;if(t!==location.origin||!n.startsWith(`/`)||n.startsWith(tu))return null;let a=n.slice(0).replace(/index\.html$/,``);return`${a.replace(/\/$/,``)}${i.slice(1)}`,{path:a,search:r,hash:i}}var iu=8,au=RegExp(`^[2-9A-HJKMNP-Z]{${iu}}$`),ou=5;function su(e){return e.replace(/(%[0-9a-f]{2})+/gi,e=>{let t=e.slice(1).split(`%`);return new TextDecoder().decode(Uint8Array.from(t,e=>Number.parseInt(e,16)))}).normalize(`NFKC`).replace(/\p{Cf}/gu,``)}var cu=e=>e.toUpperCase().match(/[\p{L}\p{N}]+/gu)??[];function lu(e,t){let n=``;for(let r of e.slice(t,t+iu))n.length<iu&&(n+=r);return au.test(n)?[n]:[]}function uu(e){let[,...t]=su(e).split(/\/t\//i),n=cu(su(e)),r=t.length?t.flatMap(e=>lu(cu(e),0)):n.flatMap((e,t)=>lu(n,t)),i=e=>Number(/\d/.test(e));return[...new Set(r)].sort((e,t)=>i(t)-i(e)).slice(0,ou)}var du=e=>`${e.slice(0,4)}-${e.slice(4)}`;function fu(e){return su(e).match(/(?:#|^\s*)([\w-]{32})(?!\w)/)?.[1]}for(let e of document.querySelectorAll(`link[rel*=icon], [rel=manifest]`))e.setAttribute(`href`,e.href);var pu=t.vnode;t.vnode=e=>{pu?.(e);let{type:t,props:n}=e;if(typeof t!=`string`)return;let r=n;r.href&&=nu(r.href),r.src&&=nu(r.src)};var mu=()=>ru(location)??{path:`/`,search:``,hash:``},hu=e=>location.origin+nu(e);function gu(e){history.replaceState(history.state,``,nu(e))}function _u(e,{replace:t=!1}={}){history[t?`replaceState`:`pushState`](null,``,nu(e)),dispatchEvent(new PopStateEvent(`popstate`)),scrollTo(0,0)}async function ed(e){let{path:t}=mu(),{id:n}=await e;mu().path===t&&_u(`/t/${n}`)}addEventListener(`click`,e=>{let t=e.target instanceof Element?e.target.closest(`a`):null,n=e.metaKey||e.ctrlKey||e.shiftKey||e.altKey,r=t&&!t.hasAttribute(`download`)&&ru(t);!r||r.hash||n||(e.preventDefault(),_u(r.path+r.search))});function td(){let{path:e,search:t,hash:n}=mu(),r=function(e){let[t]=/^\/t\//i.test(e)?uu(e):[];return t?`/t/${t}`:su(e).match(/^((?:\/[\w-]+)+)[^\p{L}\p{N}]*$/u)?.[1]??e}(e);return r!==e&&gu(r+t+n),r}function nd(){return dc(window,`popstate`),new URLSearchParams(mu().search)}function rd(e){let t=dc(window,`popstate`);return{shown:history.state?.[e],open(n){history.pushState({...history.state,[e]:n},``),t(),scrollTo(0,0)},close:()=>history.back()}}function id(e){F(()=>{document.title=H(`frame-title`,{page:e})},[e])}var ad={relaxed:1500,steady:850,quick:350,instant:0},od={smaller:.82,medium:1,larger:1.2},sd={deck:matchMedia(`(max-width: 599px), (max-height: 520px)`).matches?`large`:`classic`,cardSize:`medium`,pace:`steady`,sounds:!1,fourColours:!1,autoLayOff:!1,takeBacks:!1,tutor:!1,outs:!1,risks:!1,cardMap:!1};function cd(){return sl(`settings`,sd)}var ld=0;function W(e,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:e,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--ld,__i:-1,__u:0,__source:a,__self:o};if(typeof e==`function`&&(s=e.defaultProps))for(c in s)l[c]===void 0&&(l[c]=s[c]);return t.vnode&&t.vnode(u),u}var[ud,dd,fd]=[`#b3122e`,`#26477d`,`#9a6a10`],pd=(e,t)=>Array.from({length:e},(n,r)=>60+(r-(e-1)/2)*t);function md({at:e,colour:t,size:n=1}){return W(`g`,{transform:`translate(${e}) scale(${n})`,fill:t,stroke:`#f5e7c3`,"stroke-width":`1.5`,children:[W(`path`,{d:`M-11 12c0-15 22-15 22 0z`}),W(`circle`,{cy:`-5`,r:`6.5`})]})}function hd({at:e,size:t=1}){return W(`g`,{transform:`translate(${e}) scale(${t})`,children:[W(`circle`,{r:`21`,fill:`#1b6c50`,stroke:`#5a381f`,"stroke-width":`3.5`}),W(`rect`,{x:`-11`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#c8354c`,stroke:`#fffaf0`}),W(`rect`,{x:`1`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#fffaf0`})]})}function gd({x:e=60,y:t=60,size:n=1}){return W(C,{children:[W(hd,{at:[e,t],size:n}),W(md,{at:[e,t-35*n],colour:dd,size:n}),W(md,{at:[e,t+34*n],colour:ud,size:n})]})}function _d({players:e}){let t=Array.from({length:e},(t,n)=>{let r=2*Math.PI*n/e;return[60+39*Math.sin(r),60-39*Math.cos(r)]});return W(C,{children:[W(`path`,{d:t.flatMap((e,n)=>t.slice(n+1).map(t=>`M${e}L${t}`)).join(``),stroke:`#b3954e`,"stroke-width":`2`}),W(hd,{at:[60,60],size:.7}),t.map((t,n)=>W(md,{at:t,colour:`hsl(${350+360*n/e} 62% 36%)`},n))]})}function ef(e,t){if(e===`round_robin`)return W(_d,{players:t});if(e===`partnership`){let e=1.75/(t/2);return pd(t/2,50*e).map(t=>W(gd,{x:t,size:e},t))}return e===`cutthroat`?W(C,{children:[W(gd,{x:50}),W(md,{at:[95,64],colour:fd}),W(`path`,{d:`M93 46Q88 28 70 25m6-5-6 5 5 6`,fill:`none`,stroke:fd,"stroke-width":`2.5`})]}):e===`chouette`?W(C,{children:[Array.from({length:t-2},(e,t)=>{let n=(t%2?-1:1)*.58*(1+Math.floor(t/2));return[60+41*Math.sin(n),64-41*Math.cos(n)]}).map((e,t)=>W(md,{at:e,colour:dd,size:.8},t)),W(gd,{})]}):W(gd,{size:1.08})}function tf({format:e,players:t}){return W(`svg`,{class:`portrait`,viewBox:`0 0 120 120`,"aria-hidden":`true`,children:[W(`circle`,{cx:`60`,cy:`60`,r:`61`,fill:`#f5e7c3`}),ef(e,t)]})}var nf=[0,500],rf={range:[0,10],needs:e=>e.box_bonus!==0,idle:0},af=[{title:R(`house-rule-play`),note:R(`house-rule-play-note`),rules:[{name:`knock_limit`,label:R(`house-rule-knock-limit`),range:[0,10]},{name:`oklahoma`,label:R(`house-rule-oklahoma`)},{name:`oklahoma_ace_limit`,label:R(`house-rule-ace-limit`),needs:e=>e.oklahoma,idle:0},{name:`eleven_card_deal`,label:R(`house-rule-eleven-cards`)},{name:`fiftieth_card`,label:R(`house-rule-fiftieth-card`)},{name:`open_pile`,label:R(`house-rule-open-pile`)},{name:`next_dealer`,label:R(`house-rule-dealer`),choices:{alternate:R(`house-rule-dealer-alternate`),winner:R(`house-rule-dealer-winner`),loser:R(`house-rule-dealer-loser`)}}]},{title:R(`house-rule-round`),note:R(`house-rule-round-note`),rules:[{name:`gin_bonus`,label:R(`house-rule-gin-bonus`),range:nf},{name:`undercut_bonus`,label:R(`house-rule-undercut-bonus`),range:nf},{name:`tie_undercuts`,label:R(`house-rule-equal-undercuts`)},{name:`big_gin`,label:R(`house-rule-big-gin`)},{name:`big_gin_bonus`,label:R(`house-rule-big-gin-bonus`),range:nf,needs:e=>e.big_gin},{name:`spade_doubles`,label:R(`house-rule-spade-doubles`),needs:e=>e.oklahoma||!e.eleven_card_deal,idle:!1}]},{title:R(`house-rule-end`),note:R(`house-rule-end-note`),rules:[{name:`target`,label:R(`house-rule-target`),range:[1,1e3]},{name:`game_bonus`,label:R(`house-rule-game-bonus`),range:nf},{name:`box_bonus`,label:R(`house-rule-box`),range:nf},{name:`gin_boxes`,label:R(`house-rule-gin-boxes`),...rf},{name:`undercut_boxes`,label:R(`house-rule-undercut-boxes`),...rf},{name:`shutout_doubles`,label:R(`house-rule-shutout`)},{name:`shutout_scope`,label:R(`house-rule-shutout-scope`),choices:{bonus:R(`house-rule-shutout-bonus`),points:R(`house-rule-shutout-points`),points_and_bonus:R(`house-rule-shutout-both`)},needs:e=>e.shutout_doubles,idle:`bonus`},{name:`hollywood`,label:R(`house-rule-hollywood`),needs:e=>!e.single_round,idle:!1},{name:`hollywood_plays_out`,label:R(`house-rule-plays-out`),needs:e=>e.hollywood,idle:!1}]}],of=af.flatMap(e=>e.rules),sf=({needs:e},t)=>!e||!!e(t);function cf(e){let t={...e};for(let e of of)e.idle!==void 0&&!sf(e,t)&&(t[e.name]=e.idle);return t}var lf=([e,t],n)=>Number.isInteger(n)&&e<=Number(n)&&Number(n)<=t;function uf(e,t){let n=Object.entries(e??{}).filter(e=>function(e,t,n){let{range:r,choices:i}=of.find(t=>t.name===e)??{};return i?Object.keys(i).includes(t):typeof n[e]==`number`?lf(r??[0,1],t):e in n&&typeof t==`boolean`}(...e,t)),r=Object.entries(cf({...t,...Object.fromEntries(n)}));return Object.fromEntries(r.filter(([e,n])=>n!==t[e]))}var df=()=>oc(`tables.offer`,{});function ff(e,t,n,r){let i={...e.presets[t]};return n===`partnership`&&(i.target=Math.max(Number(i.target),e.partnershipTargets[r]??0)),i}function pf(e,t,n=`duel`,r=2){let i=t.preset in e.presets?t.preset:`standard`,a=ff(e,i,n,r),o=uf(t.changes,a);return{choice:{preset:i,changes:o},usual:a,rules:{preset:i,...o}}}var mf={preset:`standard`,changes:{}},hf=()=>sl(`new-game`,mf);function gf(){let e=df().data?.ladder??[];return{ladder:e,opponent:t=>e.find(e=>e.bot===t)}}var _f=2e4;function ep(e){let t=e=>String(e).padStart(2,`0`);return`${e.getFullYear()}-${t(e.getMonth()+1)}-${t(e.getDate())}`}var tp=()=>ep(new Date),np=e=>new Date(`${e}T12:00`),rp=(e,t)=>no(np(e),{weekday:t,month:`long`,day:`numeric`});function ip(e,t=new Date){let n=new Date(e*1e3),r=no(n,{timeStyle:`short`}),i=new Date(t.getFullYear(),t.getMonth(),t.getDate()-1);return({[ep(t)]:H(`common-today-at`,{time:r}),[ep(i)]:H(`common-yesterday-at`,{time:r})}[ep(n)]??no(n,{dateStyle:`medium`,timeStyle:`short`})).replaceAll(` `,`\xA0`)}function ap(){let[e,t]=P(tp),n=()=>t(tp());return uc(document,`visibilitychange`,n),F(()=>{let e=setInterval(n,_f);return()=>clearInterval(e)},[]),e}function op({text:e}){return e?W(`p`,{class:`error`,role:`alert`,children:e}):null}var sp=3;function cp(e){let[t=``,...n]=e.split(/\s+/),r=e=>e.map(e=>`${[...e][0]}.`).join(``),i=[...e],a=i.map((e,t)=>i.slice(0,t).join(``).trim()).slice(sp),o=i.map((e,t)=>i.slice(-1-t).join(``));return[e,`${t} ${r(n)}`,t,r([t,...n.slice(-1)]),r([t]),...a.map(e=>`${e}.`),...o.map(e=>`${a[0]??``}…${e}`)]}function lp(e,t,n=[]){if(e.length<=t)return e;let r=n.flatMap(cp).map(e=>e.toLowerCase());return cp(e).find(e=>e.length<=t&&!r.includes(e.toLowerCase()))??e}function up(e){let t=e.map(e=>e.toLowerCase().match(/[\p{L}\p{N}]/gu)??[...e]),n=[];return t.forEach(([r=``,...i],a)=>{let o=t.filter((e,t)=>t!==a&&e[0]===r),s=e[a]?.match(/\s([\p{L}\p{N}])\S*$/u)?.slice(1)??[],c=i.filter((e,t)=>o.some(n=>n[t+1]!==e)),l=r&&o.length?[...s,...c,...i,...`123456789`]:[``];n.push(l.map(e=>r.toUpperCase()+e).find(e=>!n.some(t=>t.toLowerCase()===e.toLowerCase()))??``)}),n}var dp=e=>e.trim().replace(/\s+/g,` `).toLocaleLowerCase(),fp=6,pp={simple:`casual`,veteran:`club`};function mp({bot:e,name:t=``,monogram:n=up([t])[0]}){if(e)return W(`img`,{class:`portrait`,src:`/static/faces/${pp[e]??e}.svg`,alt:``});let r=[...t].reduce((e,t)=>e+(t.codePointAt(0)??0),0)%fp;return W(`span`,{class:t?`portrait person`:`portrait vacant`,style:{"--hue":15+360/fp*r},"data-initial":n,"aria-hidden":`true`})}var hp={home:`M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5`,close:`M6 6l12 12M18 6L6 18`,back:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,arrow:`M4 12h15M13 6l6 6-6 6`,pile:`M9 7h10v14H9zM5 17V3h10`,skip:`M6 5l7 7-7 7M18 5v14`,restart:`M5 5v5h5M5.5 10A7.5 7.5 0 1 1 5 14`,undo:`M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3`,menu:`M4 7h16M4 12h16M4 17h16`,sort:`M8 4v16M4 16l4 4 4-4M16 20V4M12 8l4-4 4 4`,check:`M5 13l5 5L20 7`,grid:`M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z`,list:`M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1`,eye:`M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z`,chat:`M4 5h16v11h-9l-5 4v-4H4z`,hint:`M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2.5h6c0-1 .3-1.8 1-2.5A6 6 0 0 0 12 3z`,pencil:`M4 20l1-4L16 5l3 3L8 19zM14 7l3 3`,star:`M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z`};function G({name:e}){return W(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:W(`path`,{d:hp[e]})})}function gp({icon:e,label:t,...n}){return W(`button`,{type:`button`,class:`icon-button`,"aria-label":t,title:t,...n,children:W(G,{name:e})})}function K({picture:e,title:t,note:n,foot:r,call:i,done:a=!1,href:o,onClick:s}){return W(o?`a`:`button`,{class:i?`abreast mat leading`:`abreast mat`,href:o,onClick:s,children:[W(`span`,{class:`mat-picture`,"aria-hidden":`true`,children:e}),W(`span`,{class:`mat-words`,children:[a&&W(`span`,{class:`disc mat-done`,children:[W(G,{name:`check`}),W(`span`,{class:`unseen`,children:[H(`common-ticked`),` `]})]}),W(`b`,{children:t}),` `,n&&W(`span`,{children:n}),` `,r&&W(`small`,{class:`abreast`,children:r}),` `,i&&W(`span`,{class:`button primary`,children:i})]})]})}function _p({title:e,beside:t,children:n}){let r=lt();return W(`section`,{class:`stack tight shelf`,"aria-labelledby":r,children:[W(`div`,{class:`row apart shelf-title`,children:[W(`h2`,{id:r,children:e}),t]}),n]})}function em({done:e,of:t}){return W(`span`,{class:`mat-meter`,style:{"--share":e/t}})}function q({label:e,look:t,href:n,...r}){let i=n?`a`:`button`,a=n?{href:n}:{type:`button`};return W(i,{class:t?`button ${t}`:`button`,...a,...r,children:e})}var tm=`ginrummy`,nm={"/lessons":R(`frame-learn`),"/play":R(`frame-play`),"/puzzles":R(`frame-puzzles`),"/history":R(`frame-progress`)};function rm({title:e,lead:t,hero:n,beside:r,felt:i=!1,children:a}){id(e);let o=mu().path.replace(`/friends`,`/play`);return W(`div`,{class:i?`page on-felt on-dark`:`page`,children:[W(`header`,{class:`abreast apart site-bar on-dark`,children:[W(`a`,{class:`brand`,href:`/`,"aria-label":H(`frame-home`),children:W(`span`,{translate:!1,children:tm})}),W(`nav`,{"aria-label":H(`frame-site`),children:Object.entries(nm).map(([e,t])=>W(`a`,{href:e,"aria-current":o===e&&`page`,children:H(t)},e))})]}),W(`main`,{children:[W(`div`,{class:`banner on-dark`,children:W(`div`,{class:`row column`,children:[n??W(`div`,{children:[W(`h1`,{children:e}),t&&W(`p`,{class:`lead`,children:t})]}),r]})}),W(`div`,{class:`column stack page-body`,children:a})]}),W(`footer`,{class:`site-footer`,children:[W(`nav`,{"aria-label":H(`frame-more`),children:[W(`a`,{href:`/rules`,children:H(`frame-rules`)}),W(`a`,{href:`/score`,children:H(`frame-score-pad`)}),W(`a`,{href:`/analyse`,children:H(`frame-analyser`)}),W(`a`,{href:`/device`,children:H(`frame-backup`)}),W(`a`,{href:`/static/credits.txt`,children:H(`frame-credits`)})]}),H(`frame-free`)]})]})}function im({title:e,children:t}){return W(`section`,{class:`panel stack`,children:[W(`h2`,{children:e}),t]})}function am({title:e,message:t,canRetry:n}){return W(rm,{title:e,children:W(`div`,{class:`panel stack`,children:[W(`p`,{children:t}),W(`p`,{class:`row fill`,children:[n&&W(q,{label:H(`common-try-again`),onClick:()=>location.reload()}),W(q,{label:H(`frame-go-home`),look:`primary`,href:`/`})]})]})})}var om=`Guest`,sm=e=>e===om?H(`common-guest`):e,cm={standard:{name:R(`variant-rules-standard`),label:R(`variant-standard`),note:R(`variant-standard-note`)},modern:{name:R(`variant-rules-modern`),label:R(`variant-modern`),note:R(`variant-modern-note`)},classic:{name:R(`variant-rules-classic`),label:R(`variant-classic`),note:R(`variant-classic-note`)},oklahoma:{name:R(`variant-rules-oklahoma`),label:R(`variant-oklahoma`),note:R(`variant-oklahoma-note`)},straight:{name:R(`variant-rules-straight`),label:R(`variant-straight`),note:R(`variant-straight-note`)},hollywood:{name:R(`variant-rules-hollywood`),label:R(`variant-hollywood`),note:R(`variant-hollywood-note`)}},lm={duel:{label:R(`variant-duel`),note:R(`variant-duel-note`)},cutthroat:{label:R(`variant-cutthroat`),note:R(`variant-cutthroat-note`)},chouette:{label:R(`variant-chouette`),note:R(`variant-chouette-note`)},partnership:{label:R(`variant-partnership`),note:R(`variant-partnership-note`)},round_robin:{label:R(`variant-round-robin`),note:R(`variant-round-robin-note`)}},um=6e3;function dm(e,t){let[n,r]=P();return F(()=>{r(void 0);let n=setTimeout(()=>r({key:e}),t);return()=>clearTimeout(n)},[e,t]),n!==void 0&&n.key===e}function fm(){let[e,t]=P({words:null});return[dm(e,um)?null:e.words,e=>t({words:e})]}var pm=3;function mm(e){let[t,n]=P(!1),r=W(q,{label:t?H(`common-show-fewer`):H(`common-show-all`,{count:e.length}),look:`outline`,onClick:()=>n(!t)});return{shown:t?e:e.slice(0,pm),more:e.length>pm&&r}}function hm({scores:e,round:t,format:n}){if(!e)return H(`home-waiting`);let[r,i]=e;return H(n===`round_robin`?`home-game-standing`:`home-round-standing`,{standing:r===i?r?`tied`:`start`:r>i?`ahead`:`behind`,number:t,mine:r,theirs:i})}function gm(e){let{format:t,rules:n}=e,r=e.others.map(sm),i=t!==`duel`&&lm[t],a=[i&&H(i.label),H(n),ip(e.updatedAt)];return e.hasOtherCopy&&a.push(H(`home-other-copy`)),{title:e.scores?H(`home-game-with`,{names:r}):H(`home-table`,{code:du(e.id)}),note:a.filter(Boolean).join(` · `),foot:hm(e)}}function _m({table:{format:e,others:t,bots:n,scores:r}}){return e===`duel`?W(mp,{bot:n[0],name:sm(t[0]??``)}):W(tf,{format:e,players:r?t.length+1:4})}function eh({butForDay:e}){let{data:t,error:n}=oc(`tables.unfinished`,{}),r=(t??[]).filter(t=>t.day!==e),{shown:i,more:a}=mm(r);if(dm(`asking`,400)&&!t&&!n&&ul().length)return W(`p`,{class:`mat-plain`,role:`status`,children:H(`home-looking`)});if(!r.length)return null;let o=e=>r.some(t=>t!==e&&s(t)===s(e)),s=e=>Object.values(gm(e)).join();return W(_p,{title:H(`home-continue`),beside:a,children:W(`div`,{class:`mats waiting-games`,children:i.map(e=>{let t=gm(e);return o(e)&&(t.note+=` · ${du(e.id)}`),W(K,{picture:W(_m,{table:e}),href:`/t/${e.id}`,...t},e.id)})})})}function th({day:e}){let t=np(e);return W(`span`,{class:`day-card`,"aria-hidden":`true`,children:W(`span`,{children:[W(`small`,{children:no(t,{month:`short`})}),V(t.getDate())]})})}function nh(){let[e,t]=sl(`puzzles`,{});return[e,e=>t({[e]:!0})]}var rh=`A23456789TJQK`,ih=[`S`,`H`,`C`,`D`],ah={C:`♣`,D:`♦`,H:`♥`,S:`♠`},oh=e=>e.charAt(1),J=e=>rh.indexOf(e.charAt(0)),sh=e=>Math.min(J(e)+1,10),ch=e=>e.charAt(0).replace(`T`,`10`),lh=e=>ch(e)+ah[oh(e)],uh=e=>H(`common-spoken-card`,{card:e});function dh(e){return new Set(e.map(J)).size===1?`set`:`run`}var fh={H:`M50 96C40 76 4 58 4 30 4 15 15 5 28 5c10 0 19 7 22 18C53 12 62 5 72 5c13 0 24 10 24 25 0 28-36 46-46 66Z`,D:`M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z`,S:`M50 2C60 22 95 38 95 61c0 12-9 20-20 20-9 0-17-5-21-13 1 13 5 22 13 29H33c8-7 12-16 13-29-4 8-12 13-21 13C14 81 5 73 5 61 5 38 40 22 50 2Z`,C:`M50 3a21 21 0 0 1 14 37A21.5 21.5 0 1 1 54 66c1 14 5 24 13 31H33c8-7 12-17 13-31a21.5 21.5 0 1 1-10-26A21 21 0 0 1 50 3Z`},ph=[[[],[-33,33]],[[],[-33,0,33]],[[-33,33],[]],[[-33,33],[0]],[[-33,0,33],[]],[[-33,0,33],[-16.5]],[[-33,0,33],[-16.5,16.5]],[[-36,-12,12,36],[0]],[[-36,-12,12,36],[-24,24]]],mh=[`JS`,`QH`,`KC`,`KD`,`KH`,`KS`];function hh({suit:e,x:t=0,y:n=0,size:r}){let i=(n>0?-r:r)/100;return W(`path`,{d:fh[e],transform:`translate(${t} ${n}) scale(${i}) translate(-50 -50)`})}function gh({card:e}){let t=oh(e);if(J(e)===0)return W(hh,{suit:t,size:52});let n=ph[J(e)-1];if(n){let r=J(e)<6?24:21,i=(e,n)=>n.map(n=>W(hh,{suit:t,x:e,y:n,size:r},`${e} ${n}`));return W(C,{children:[...i(-18,n[0]),...i(0,n[1]),...i(18,n[0])]})}let r=mh.includes(e)?-21:21,i={x:-30,y:-47.5,width:60,height:95};return W(C,{children:[W(`image`,{href:`/static/courts/${e}.webp`,...i}),W(`rect`,{class:`frame`,rx:`1.5`,...i}),W(hh,{suit:t,x:r,y:-38,size:14}),W(hh,{suit:t,x:-r,y:38,size:14})]})}function _h({card:e,deck:t}){let[n]=cd(),r=(t??n.deck)===`classic`,i=oh(e),a=ch(e);return W(`svg`,{class:`face suit-${i} ${r?`classic`:`large-print`}`,viewBox:`0 0 100 140`,preserveAspectRatio:`xMinYMin slice`,"aria-hidden":`true`,children:[W(`g`,{class:`index`,children:[a===`10`?W(`text`,{x:`-2`,textLength:r?33:54,lengthAdjust:`spacingAndGlyphs`,children:`10`}):W(`text`,{x:r?14:25,"text-anchor":`middle`,children:a}),r&&W(hh,{suit:i,x:43,y:-12,size:18})]}),W(`g`,{class:`art`,children:r?W(gh,{card:e}):W(hh,{suit:i,size:62})}),r&&W(`g`,{class:`far-index`,transform:`rotate(180 45.2 60.5)`,children:[W(`text`,{"text-anchor":`middle`,textLength:a===`10`?14:void 0,lengthAdjust:`spacingAndGlyphs`,children:a}),W(`path`,{d:fh[i],transform:`translate(-6.5 3) scale(.11)`})]})]})}function eg({cards:e,deck:t=`large`}){let n=(e.length-1)/2;return W(`span`,{class:`fan small-hand`,style:{"--cards":e.length},"aria-hidden":`true`,children:e.map((e,r)=>W(`span`,{class:`card`,"data-shows":e,style:{"--turn":n&&r/n-1},children:W(_h,{card:e,deck:t})},e))})}var tg=e=>!!e?.streak&&H(`home-streak`,{days:e.streak});function ng({day:e,daily:t}){let n=gf().opponent(t?.opponent)?.name,r=n?H(`home-deal-note`,{name:n}):H(`home-deal-unknown`);return W(K,{picture:W(th,{day:e}),title:H(`home-deal`),note:t?.inPlay?H(`home-deal-in-play`):r,foot:tg(t),href:`/daily`})}function rg({today:{ownPuzzles:e,puzzle:t,puzzleHand:n}}){let[r]=nh();return e?W(K,{picture:W(`span`,{class:`disc mat-count`,children:V(e)}),title:H(`home-own-puzzles`),note:H(`home-own-puzzles-note`,{count:e}),href:`/puzzles/mine`}):W(K,{picture:W(eg,{cards:n.slice(-4)}),title:H(`home-puzzle`),note:H(r[t]?`home-puzzle-solved`:`home-puzzle-note`),done:r[t],href:`/puzzles/${t}`})}function ig({day:e,today:t}){let n=t?.daily.score;return W(`div`,{class:`today`,children:[n?W(rg,{today:t}):W(ng,{day:e,daily:t?.daily}),n&&W(`a`,{class:`deal-played`,href:`/daily`,children:n.resigned?H(`home-deal-resigned`):H(`home-deal-scored`,{points:n.points})})]})}var ag=[`7S`,`7D`,`7C`,`JH`,`QH`,`KH`];function og({day:e}){let{progress:t}=eu(fl),[{knowsRules:n},r]=sl(`today`,{knowsRules:!1}),i=L(null),a=!t.finished&&!n;return W(`div`,{class:a?`stack hero`:`stack hero brief`,children:[W(`div`,{class:`stack`,children:[W(`h1`,{ref:i,tabIndex:-1,children:H(a?`home-welcome`:`common-game-name`)}),W(`p`,{class:`lead`,children:a?H(`home-welcome-lead`):rp(e,`long`)}),a&&W(`div`,{class:`row`,children:[W(q,{label:H(t.step>0?`home-keep-learning`:`home-learn`),look:`large primary`,href:`/learn`}),W(q,{label:H(`home-know-rules`),look:`large outline`,onClick:function(){r({knowsRules:!0}),i.current?.focus()}})]})]}),W(`div`,{class:`showpiece`,children:W(eg,{cards:ag,deck:`classic`})})]})}function sg(){let[e,t]=P({}),n=L(!1);return{...e,attempt:async function(e){if(!n.current){n.current=!0,t({isBusy:!0});try{await e(),t({})}catch(e){t({error:lc(e)})}n.current=!1}}}}function cg(e){let{attempt:t,isBusy:n,error:r}=sg();return{open:n=>t(()=>ed(ac(e,n))),busy:!!n,error:r}}function lg({title:e,note:t,mark:n,done:r=!1,href:i,onClick:a}){return W(i?`a`:`button`,{class:`abreast link-row`,href:i,onClick:a,children:[(n!==void 0||r)&&W(`span`,{class:r?`disc mark done`:`disc mark`,children:[r?W(G,{name:`check`}):n,r&&W(`span`,{class:`unseen`,children:[H(`common-ticked`),` `]})]}),W(`span`,{class:`words`,children:[e,W(`small`,{children:t})]}),W(G,{name:`next`})]})}function ug(e){let t=t=>({id:`glossary-${e}${t}`,facts:{}});return{term:e,name:H(t(``)),meaning:t(`-means`)}}var dg=()=>fs(`glossary-`).filter(e=>!e.endsWith(`-means`)).map(e=>ug(e.replace(`glossary-`,``))).sort((e,t)=>e.name.localeCompare(t.name,ua)),fg=new EventTarget;function pg(e){fg.dispatchEvent(new CustomEvent(`explain`,{detail:e}))}var mg=/^[2-9AJQKT][CDHS]$/,hg=/^[.,:;!?)”]*/;function gg({card:e}){return W(`span`,{class:`card-name suit-${oh(e)}`,role:`img`,"aria-label":uh(e),children:[ch(e),W(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,children:W(`path`,{d:fh[oh(e)]})})]})}function _g({term:e,children:t}){return W(`button`,{type:`button`,class:`term`,onClick:()=>pg(e),children:t})}function e_([...e],t,n){return e.map((r,i)=>{if(typeof r==`string`)return r||null;let{tag:a}=r;if(mg.test(a))return W(gg,{card:a},i);let o=e_(r.inside,t,n);if(a===`b`)return W(`strong`,{children:o},i);if(a===`a`)return W(`a`,{href:t.href,children:o},i);if(t.plain||n.has(a))return o;n.add(a);let s=String(e[i+1]);return e[i+1]=s.replace(hg,``),W(`span`,{class:`unbroken`,children:[W(_g,{term:a,children:o}),s.match(hg)?.[0]]},i)})}function Y(e){let{as:t}=e,n=e_(ho(tc(`id`in e?R(e.id,e.facts):e.said)),e,new Set);return t?W(t,{class:e.class,children:n}):n}var t_=(e,t)=>t%2?e.slice(0,4):e.slice(-4),n_=({id:e})=>e===`basics`?`/learn`:`/lessons/${e}`,r_=({id:e})=>gl(e).finished,i_=e=>gl(e.id).step>0&&!r_(e);function a_(e){let{step:t}=gl(e.id);return i_(e)?t>=e.steps?H(`learn-some-skipped`):H(`learn-step`,{step:t+1,steps:e.steps}):H(`learn-minutes`,{minutes:e.minutes})}function o_({lesson:e,number:t}){return W(lg,{title:H(e.title),note:`${H(e.summary)} · ${a_(e)}`,mark:V(t),done:r_(e),href:n_(e)})}function s_(){let{data:e=[],error:t}=pl(),[{deck:n}]=cd(),[r,...i]=e,a=i.some(r_)?i:e,o=a.find(i_)??a.find(e=>!r_(e)),s=e=>e?H(`learn-lesson-number`,{number:e}):H(`learn-tutorial`),c=t=>({title:H(t.title),note:H(t.summary),foot:`${s(e.indexOf(t))} · ${a_(t)}`,href:n_(t)}),l=t=>W(K,{picture:W(eg,{cards:t_(t.cards,e.indexOf(t))}),done:r_(t),...c(t)},t.id);return W(rm,{title:H(`learn-title`),lead:H(`learn-lead`),felt:!0,children:[W(op,{text:t}),o&&W(K,{picture:W(eg,{cards:o.cards,deck:n}),call:H(i_(o)?`learn-keep-learning`:o===r?`learn-start-here`:`learn-start-lesson`),...c(o)}),r&&W(C,{children:[W(_p,{title:H(`learn-strategy`),beside:H(`learn-finished-count`,{finished:i.filter(r_).length,lessons:i.length}),children:W(`div`,{class:`mats roomy`,children:i.map(l)})}),W(_p,{title:H(`learn-the-rules`),children:W(`div`,{class:`mats roomy`,children:[o!==r&&l(r),W(K,{picture:W(eg,{cards:[`9S`,`9H`,`9C`,`9D`]}),title:H(`learn-one-page`),note:H(`learn-one-page-note`),href:`/rules`})]})})]})]})}function c_(){let{open:e,busy:t,error:n}=cg(`tables.open`);return W(C,{children:[W(`div`,{class:`recap-action`,children:[W(op,{text:n}),W(q,{label:H(`learn-first-game`),look:`primary large`,disabled:t,onClick:()=>e({opponents:[`beginner`],rules:{target:40}})})]}),W(`p`,{class:`quiet recap-note`,children:H(`learn-first-game-note`,{target:40})})]})}function l_({table:e}){return W(C,{children:[W(`div`,{class:`recap-action`,children:W(q,{label:H(`learn-back-to-table`),look:`primary large`,href:e})}),W(`p`,{class:`quiet recap-note`,children:H(`learn-back-to-table-note`)})]})}function u_({lesson:e}){let t=pl().data??[],n=t.findIndex(t=>t.id===e)+1,r=t[n];return W(C,{children:[W(`h2`,{children:H(`learn-keep-learning`)}),r&&W(o_,{lesson:r,number:n}),W(lg,{title:H(`learn-all-lessons`),href:`/lessons`}),e===`basics`?W(lg,{title:H(`learn-read-rules`),href:`/rules`}):W(lg,{title:H(`learn-try-it`),href:`/play`})]})}function d_({lesson:e,outline:t,skipped:n,table:r,onStep:i,onStartAgain:a}){let o=e===fl,[s=-1]=n,c=t.steps[s],l=o?[]:[R(`learn-lesson-finished`)],u=c?[R(`learn-skipped`,{steps:n.length})]:l;return W(rm,{title:H(o&&!c?`learn-can-play`:t.title),lead:H([...u,R(o?`learn-whole-game`:`learn-to-remember`)]),children:[c&&W(q,{label:H(`learn-play-step`,{step:s+1,title:c}),look:r?``:`large`,onClick:()=>i(s)}),W(`ol`,{class:`panel recap`,children:t.recap.map((e,t)=>W(`li`,{children:[W(`span`,{class:`disc step-number`,"aria-hidden":`true`,children:V(t+1)}),W(Y,{as:`span`,said:e})]},e.id))}),r?W(l_,{table:r}):o&&W(c_,{}),W(`section`,{class:`panel`,children:[!r&&W(u_,{lesson:e}),W(lg,{title:H(`learn-start-again`),onClick:a})]})]})}var f_=1.4,p_=44,m_=508;function h_({width:e,height:t},n){let r=Math.min(Math.max(t*.09,e*.03,23),44),i=Math.min((t-r-4)/f_,e/8*n),a=Math.min((t/2-r)/f_,e/4.4*n),o=e>=m_&&i>=a?1:2;return{rows:o,cardWidth:Math.max(Math.floor(o===1?i:a),p_),trim:r,most:Math.min(Math.max(Math.floor(e/p_),7),8)}}function g_(e,t,n){return e.flatMap((e,r)=>{let i=e.reduce((e,t)=>e+t.cards.length,0),[a,o]=[i-e.length,e.length-1],s=Math.max(t-i*p_,0),c=Math.min(n*.15,s/Math.max(o,1)),l=t-c*o,u=Math.max(n*.74,p_),d=Math.min(Math.max(n*.66,p_),l/i),f=(l-e.length*n)/Math.max(a,1),p=Math.min(Math.max(f,d),u),m=Math.min((l-a*p)/e.length,n),h=(l-a*p-e.length*m)/2;return e.map(e=>{let t={...e,row:r,left:h,step:p,width:m};return h+=e1(t)+c,t})})}function __(e,t,n,r){let i=i=>{let[a,o]=[1,0];for(let s of e){let e=i*(1+(s-1)*t)+r.width;if(e>n.width)return!1;(o+=e)>n.width&&([a,o]=[a+1,e])}return a*(i*f_+r.height)<=n.height},a=150;for(;a>24&&!i(a);)a--;return a}var e1=({cards:e,step:t,width:n})=>(e.length-1)*t+n;function t1(e,t,n){let r=t.find(({row:t,cards:r})=>t===e.row+1&&n&&r.includes(n));if(!r||!n)return`center`;let i=r.cards.indexOf(n),a=i<r.cards.length-1?r.step:r.width,o=r.left+i*r.step+a/2-(e.left+e1(e)/2);return Math.abs(o)>Math.max(e.width*.7,52)?`center`:o>0?`start`:`end`}function n1(){let e=L(null),[t,n]=P({width:340,height:200});return I(()=>{let t=e.current;if(!t)return;let r=()=>n({width:t.clientWidth,height:t.clientHeight});r();let i=new ResizeObserver(r);return i.observe(t),()=>i.disconnect()},[]),[e,t]}var r1=.6,i1=22;function a1({sizes:e,trim:t,class:n=``,title:r,children:i}){let[a,o]=n1(),s={"--card-width":`${__(e,r1,{...o,height:o.height-(r?i1:0)},t)}px`,"--card-step":r1};return W(`div`,{ref:a,class:`fitted-fans ${n}`,style:s,children:W(`div`,{children:[r&&W(`p`,{class:`fans-title`,children:W(`bdi`,{class:`name-plate`,children:r})}),i]})})}var o1=20,s1=`[data-repeats],label,input,textarea,select`,c1=new Set;function l1(e){let t=()=>document.documentElement.toggleAttribute(`data-settling`,c1.size>0);c1.add(e),t(),setTimeout(()=>{c1.delete(e),t()},450)}function u1(e){let{left:t,right:n,top:r,bottom:i}=e.getBoundingClientRect();return(e,a)=>e>=t&&e<=n&&a>=r&&a<=i}function d1(e){l1({covers:e.tagName===`DIALOG`?()=>!0:u1(e)})}addEventListener(`click`,function(e){let{clientX:t,clientY:n,target:r}=e;if(e.detail===0||!(r instanceof Element))return;if([...c1].some(({covers:e,except:i})=>e(t,n)&&!i?.contains(r))){e.preventDefault(),e.stopPropagation();return}let i=r.closest(`button, a`),a=i&&u1(i);l1({covers:(e,r)=>Math.hypot(e-t,r-n)<o1||!!a?.(e,r),except:r.closest(`label`)??r.closest(s1)})},{capture:!0});function f1({label:e,onClick:t}){let n=L(null);return I(()=>{n.current?.parentElement&&d1(n.current.parentElement),document.querySelector(`dialog[open]`)||n.current?.focus({preventScroll:!0})},[]),W(`button`,{type:`button`,class:`button primary large`,ref:n,onClick:t,children:[W(`span`,{children:e}),W(G,{name:`next`})]})}var p1=8;function m1(){let e=L(null);return F(()=>{let t=e.current;if(!t)return;let n=()=>{let e=t.scrollHeight-t.scrollTop-t.clientHeight;t.toggleAttribute(`data-more`,e>p1)},r=new ResizeObserver(n),i=()=>{r.disconnect();for(let e of[t,...t.children])r.observe(e)},a=new MutationObserver(i);return a.observe(t,{childList:!0}),t.addEventListener(`scroll`,n),i(),()=>{r.disconnect(),a.disconnect()}},[]),e}function h1({saying:e,children:t}){let n=m1();return F(()=>void n.current?.scrollTo(0,0),[e]),W(`div`,{ref:n,class:`side paper`,children:t})}function g1({title:e,bar:t,panel:n,saying:r,children:i}){let[{cardSize:a}]=cd();return id(e),F(()=>void scrollTo(0,0),[r]),W(`div`,{class:`screen on-dark ${n?`teaching`:``}`,style:{"--card-scale":od[a]},children:[W(`header`,{class:`abreast screen-bar`,children:[W(`a`,{class:`icon-button`,href:`/`,"aria-label":H(`common-home`),title:H(`common-home`),children:W(G,{name:`home`})}),W(`h1`,{class:`unseen`,children:e}),t]}),W(`main`,{children:[n&&W(h1,{saying:r,children:n}),i]})]})}var _1=/[^\p{Script=Latin}\p{Script=Common}]/u;function e0({key:e,code:t}){return(_1.test(e)?t.replace(/^Key/,``):e).toLowerCase()}function t0({controls:e,lit:t}){return uc(window,`keydown`,t=>{t.ctrlKey||t.metaKey||t.altKey||t.repeat||document.querySelector(`dialog[open]`)||e.find(e=>e.shortcut===e0(t))?.press()}),W(C,{children:e.map((e,n)=>!e.hidden&&W(`button`,{type:`button`,class:[`button action-${e.id}`,e.primary?`primary`:``,t.includes(e.id)?`lit`:``].join(` `),"aria-disabled":!e.available,"aria-keyshortcuts":e.shortcut,onClick:e.press,children:W(Y,{said:e.label,plain:!0})},n===0?`first`:e.id))})}function n0({scene:e,selected:t,lit:n}){let r=t&&t!==e.barred?e.leaves[t]:void 0,i=t!==null&&r!==void 0,{deadwood:a}=e.hand;return W(`button`,{type:`button`,class:`count ${n?`lit`:``}`,"aria-live":`polite`,onClick:()=>pg(`deadwood`),children:[i&&W(`span`,{class:`unseen`,children:H(`table-deadwood-after`,{deadwood:a,after:r,card:t})}),W(`small`,{"aria-hidden":i,children:H(`table-deadwood`)}),` `,W(`span`,{class:`abreast`,"aria-hidden":i,children:[W(`b`,{children:V(a)}),i&&W(C,{children:[W(G,{name:`arrow`}),W(`b`,{class:r<=e.knockLimit?`within`:``,children:V(r)})]})]})]})}var r0=e=>[...e.melds.flat(),...e.loose],X=e=>e.legal.length>0,i0=(e,t)=>e.legal.includes(t.replace(/ \[.*/,``)),a0=e=>e.drawsLeft<=4,o0=e=>e.drawsLeft===0&&!!e.barred;function s0(e,t){if(e.legal.includes(`biggin`))return`biggin`;let n=e.knocks.map(({card:e})=>e).filter(t=>e.leaves[t]===0),r=n.find(e=>e===t)??n[0];return r?`knock ${r}`:null}function c0(e,t,n){return{who:e===0&&!n?`you`:t?.[e]?`name`:`opponent`,name:t?.[e]??``}}var l0=(e,t)=>t[e]||H(`table-opponent`);function u0(e){let t=[];for(let n of e){let e=t.at(-1);e?.length===1&&e[0].side===n.side&&e[0].verb!==`pass`?e.push(n):t.push([n])}return t}function d0({verb:e,card:t},{who:n,name:r}){return e===`knock`?R(`table-knocked`,{who:n,name:r}):e===`biggin`?R(`table-went-big-gin`,{who:n,name:r}):t?R(e===`pass`?`table-passed`:e===`take`?`table-took`:e===`draw`?`table-drew`:`table-discarded`,{who:n,name:r,card:t}):R(`table-drew-unseen`,{who:n,name:r})}function f0(e,t,n=!1){return u0(e).map(([e,r])=>{let{who:i,name:a}=c0(e.side,t,n);if(!r)return d0(e,{who:i,name:a});let[{verb:o,card:s},c]=[e,r.verb===`discard`&&r.card];return c?s?R(o===`take`?`table-took-and-discarded`:`table-drew-and-discarded`,{who:i,name:a,card:s,discard:c}):R(`table-drew-unseen-and-discarded`,{who:i,name:a,discard:c}):[e,r].map(e=>d0(e,{who:i,name:a}))})}function p0(e,t){let n=u0(e.moves.slice(-4)).findLast(([e])=>e.side===t);if(!n)return[];let[{verb:r,card:i},a]=[n[0],n[1]?.verb===`discard`&&n[1].card];return a?i?R(r===`take`?`table-last-took-and-discarded`:`table-last-drew-and-discarded`,{card:i,discard:a}):R(`table-last-drew-unseen-and-discarded`,{discard:a}):r===`knock`||r===`biggin`?[]:i?R(r===`pass`?`table-last-passed`:r===`take`?`table-last-took`:r===`draw`?`table-last-drew`:`table-last-discarded`,{card:i}):R(`table-last-drew-unseen`)}function m0({kind:e,winner:t},n,r){let{who:i,name:a}=c0(t,n,r);return e===`knock`?R(`table-knocked-and-won`,{who:i,name:a}):e===`gin`?R(`table-went-gin`,{who:i,name:a}):e===`big_gin`?R(`table-went-big-gin`,{who:i,name:a}):r?R(`table-undercut-other`,{name:a,loser:n[+!t]}):t===0?R(`table-you-undercut`):R(`table-undercut-you`,{who:i,name:a})}var h0=e=>R(e.drawsLeft>0?`table-nobody-drew`:`table-stock-ran-out`);function g0(e,t){let{result:n,watching:r}=e;if(n?.kind===`draw`)return h0(e);if(n){let{who:e,name:i}=c0(n.winner,t,r);return[n.kind===`knock`?R(`table-knocked`,{who:e,name:i}):m0(n,t,r),R(`table-scores`,{who:e,name:i,points:n.points})]}let i=e.moves.at(-1);if(!i)return R(`table-dealt`);let a=c0(i.side,t,r);return a.who===`you`?[d0(i,a),R(`table-deadwood-is`,{deadwood:e.hand.deadwood})]:d0(i,a)}function _0(e){let t=s0(e,null);if(t)return R(t===`biggin`?`table-have-big-gin`:`table-have-gin`);let n=e.knocks[0];if(n&&o0(e))return R(`table-must-knock`);let r=e.drawsLeft===0?[R(`table-last-turn`)]:[];return n?[R(`table-can-knock`,{deadwood:e.leaves[n.card]??0}),...r]:[...e.pileCount===0&&!e.barred?[R(`table-dealt-eleven`)]:[],R(`table-choose-discard`),...r]}function ev(e,t){let{phase:n,drawsLeft:r}=e;if(n===`over`)return h0(e);if(!X(e)){let{who:r,name:i}=c0(e.turn,t,!0);return R(n===`layoff`?`table-is-laying-off`:`table-is-playing`,{who:r,name:i})}let i=e.pile.at(-1)??``,a=e.legal.includes(`take`);if(n===`offer`)return R(r>0?`table-take-or-pass`:a?`table-last-chance`:`table-no-last-chance`,{top:i});if(n===`layoff`)return R(e.shown?.worthLaying.length?`table-choose-lay-off`:`table-nothing-to-lay-off`);if(n!==`draw`)return _0(e);if(!a)return R(`table-both-passed`);let o=a0(e)?[R(`table-draws-left`,{draws:r})]:[];return[R(`table-draw-or-take`,{top:i}),...o]}function tv(e,t){let n=t===`gin`;if(e.phase===`layoff`||e.phase===`over`)return R(`table-already-ended`);if(!n&&e.knockLimit===0)return R(`table-gin-only`);if(!X(e))return R(n?`table-gin-on-your-turn`:`table-knock-on-your-turn`);if(!e.bestDiscard)return R(n?`table-draw-before-gin`:`table-draw-before-knock`);let r=e.leaves[e.bestDiscard]??0;return n?R(`table-too-much-for-gin`,{least:r}):R(`table-too-much-to-knock`,{least:r,limit:e.knockLimit})}function nv(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n;if(o0(e)&&e.legal.includes(`knock ${t}`))return a(t);if(!e.shown)return n.discard(t);let o=e.shown.fits.filter(e=>e.card===t);o.length>1?i(R(`table-fits-two`,{card:t})):r(o[0]?.action??`layoff ${t}`)}function rv(e,t,n){let{act:r,refuse:i}=n,a=(t,n)=>({id:t,label:n,available:e.legal.includes(t),shortcut:t.charAt(0),press:()=>r(t)}),o=(r,a)=>({id:r,label:a,available:e.legal.some(e=>e.startsWith(`${r} ${t}`)),primary:e.knocks.length===0,press:()=>t?nv(e,t,n):i(R(`table-choose-first`))});if(e.shown&&X(e)){let n={...a(`done`,R(`table-done`)),primary:!e.shown.worthLaying.length,shortcut:`f`};return[o(`layoff`,t?R(`table-lay-off-card`,{card:t}):R(`table-lay-off`)),n]}if(e.phase===`discard`&&X(e))return[{...o(`discard`,t?R(`table-discard-card`,{card:t}):R(`table-discard`)),hidden:o0(e)}];let s=e.pile.at(-1),c=a(`take`,s&&e.legal.includes(`take`)?R(`table-take-card`,{card:s}):R(`table-take`));return[e.phase===`offer`?a(`pass`,R(`table-pass`)):a(`draw`,R(`table-draw`)),c]}function iv(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n,o=rv(e,t,n);if(e.shown&&X(e)){let t=e.shown.melds.some(e=>e.laid.length>0),r=t?n.undo:()=>i(R(`table-nothing-to-undo`));return[...o,{id:`undo`,label:R(`table-undo`),available:t,hidden:!t,shortcut:`u`,press:r}]}let s=s0(e,t),c=e.knocks[0],l=()=>{c?t&&!e.legal.includes(`knock ${t}`)?r(`knock ${t}`):a(t??c.card):i(tv(e,`knock`))};return[...o,{id:`knock`,label:R(`table-knock`),available:!!c,primary:!s,hidden:!e.bestDiscard||e.knockLimit===0,shortcut:`k`,press:l},{id:`gin`,label:R(s===`biggin`?`table-big-gin`:`table-gin`),available:!!s,hidden:!s,primary:!0,shortcut:`g`,press:()=>s?r(s):i(tv(e,`gin`))}]}function av({title:e,onClose:t,hero:n,staysOpen:r,children:i}){let a=m1(),o=lt();return I(()=>{let e=a.current;return e?.showModal(),e&&d1(e),e?.querySelector(`[data-first]`)?.focus({preventScroll:!0}),()=>e?.close()},[]),W(`dialog`,{ref:a,class:`dialog paper`,"aria-labelledby":o,onCancel:t,onClick:e=>e.target===a.current&&!r&&t(),children:[n,W(`div`,{class:`stack`,children:[W(`div`,{class:`abreast apart dialog-title`,children:[W(`h2`,{id:o,children:e}),W(gp,{icon:`close`,label:H(`common-close`),onClick:t})]}),i]})]})}function ov({gin:e,card:t,onAction:n,onCancel:r}){let i=e===`biggin`;return W(av,{title:H(i?`table-big-gin-title`:`table-gin-title`),onClose:r,children:[W(Y,{as:`p`,id:i?`table-big-gin-or-discard`:`table-gin-or-discard`,facts:{card:t}}),W(`div`,{class:`row fill`,children:[W(q,{label:H(`table-discard-anyway`),onClick:()=>n(`discard ${t}`)}),W(q,{label:H(i?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>n(e)})]})]})}function sv(e,t){let n=r0(e),r=(e,t)=>ih.indexOf(oh(e))-ih.indexOf(oh(t)),i=(e,t)=>J(e)-J(t),a=e=>[{cards:e,label:null}];switch(t.by){case`suit`:return a(n.sort((e,t)=>r(e,t)||i(e,t)));case`rank`:return a(n.sort((e,t)=>i(e,t)||r(e,t)));case`own`:return a([...new Set([...t.own.filter(e=>n.includes(e)),...n])]);default:{let t=e.melds.map(e=>({cards:e,label:dh(e)}));return e.loose.length?[...t,{cards:e.loose,label:`deadwood`}]:t}}}function cv(e,t,n){let r=e.filter(e=>e!==t);return r.splice(Math.max(n,0),0,t),r}var lv=11,uv=6,dv=e=>e.flatMap(e=>e.cards),Z=e=>e.label===`set`||e.label===`run`,fv=e=>Array.from({length:e.length+1},(t,n)=>e.slice(n));function pv(e,t,n){let{cards:r=[],label:i=null}=e.find(e=>!Z(e))??{},a=e.filter(Z).flatMap(e=>{let{cards:n}=e;return(n.length>t?[n.slice(0,5),n.slice(5)]:[n]).map(t=>({...e,cards:t}))});return(i?[...fv(r),...function(e,t){return[[],...t.flatMap((e,n)=>t.slice(n).map(t=>[e,t]))].map(n=>t.filter(t=>e.includes(t)!==n.includes(t)))}(n,r)]:fv(r)).flatMap(e=>Array.from({length:2**a.length},(t,n)=>[0,1].map(t=>{let o=r.filter(n=>Number(e.includes(n))===t),s=a.filter((e,r)=>(n>>r&1)===t);return o.length?[...s,{cards:o,label:i}]:s})))}function mv(e){let[t=0,n=0]=e.map(e=>dv(e).length),[r=[],i=[]]=e.map(e=>dv(e.filter(e=>!Z(e)))),a=r.flatMap(e=>i.filter(t=>J(e)>J(t))).length,o=e.filter(e=>e.some(Z)&&!e.every(Z)).length,s=Math.max(t,n,uv)-uv,c=e[1]?.filter(Z).length??0;return s*8+o*3+c*4+a+Math.abs(t-n)}function hv(e,t,n){let r=dv(e),i=n.flatMap((e,t)=>e.flatMap(e=>e.cards.map(n=>[n,{row:t,group:e}]))),a=new Map(i);r.filter(e=>!a.has(e)).length>1&&a.clear();let o=(e,t,n)=>Z(t)&&Z(n)?t.cards.some(t=>t!==e&&n.cards.includes(t)):Z(t)===Z(n),[s,c]=r.length===lv?[t,300]:[t-1,1e4];function l(e){let t=mv(e);for(let[n,r]of e.entries()){t+=Math.max(dv(r).length-s,0)*c;for(let e of r)for(let r of e.cards){let i=a.get(r);i&&i.row!==n&&(t+=o(r,e,i.group)?1e3:4)}}return t}return pv(e,t,dv(n[1]??[])).map(e=>({rows:e,cost:l(e)})).reduce((e,t)=>t.cost<e.cost?t:e).rows}var gv=10,_v=150;function ey(e,t){let n=e.currentTarget,r=n.firstElementChild;if(e.button!==0)return;let i=new AbortController,{signal:a}=i,o=(t,n)=>addEventListener(t,t=>t.pointerId===e.pointerId&&n(t),{signal:a}),s=()=>`dragging`in n.dataset,c=()=>{delete n.dataset.dragging,r.style.transform=``};o(`pointermove`,({clientX:t,clientY:i})=>{let[a,o]=[t-e.clientX,i-e.clientY];Math.hypot(a,o)>gv&&(n.dataset.dragging=``),s()&&(r.style.transform=`translate(${a}px, ${o}px)`)}),o(`pointercancel`,()=>{i.abort(),c()}),o(`pointerup`,({clientX:n,clientY:r})=>{i.abort(),s()&&(function(){let e=new AbortController,t={capture:!0,signal:e.signal};addEventListener(`click`,e=>e.stopPropagation(),t),addEventListener(`pointerdown`,()=>e.abort(),t),addEventListener(`keydown`,()=>e.abort(),t),setTimeout(()=>e.abort(),_v)}(),t({x:n,y:r},Math.hypot(n-e.clientX,r-e.clientY)),queueMicrotask(c))})}function ty({x:e,y:t}){let n=[...document.querySelectorAll(`[data-drop]`)],r=r=>n.find(n=>{let{left:i,right:a,top:o,bottom:s}=n.getBoundingClientRect();return e>i-r&&e<a+r&&t>o-r&&t<s+r});return(r(0)??r(24))?.dataset.drop}var ny={ArrowLeft:-1,ArrowRight:1,Home:-11,End:11};function ry(e,t,n,r){let i=sv(e,t),a=L({by:t.by,rows:[]});return ct(()=>{let e=t.by!==a.current.by&&t.by!==`own`||a.current.rows.length===1?[]:a.current.rows,o=n===1?[i]:hv(i,r,e);return a.current={by:t.by,rows:o},o},[JSON.stringify(i),t.by,n,r])}function iy(e){let{hand:t,selected:n,lit:r,badges:i}=e,[{cardSize:a}]=cd(),[o,s]=n1(),{rows:c,cardWidth:l,trim:u,most:d}=h_(s,od[a]),f=g_(ry(t,e.order,c,d),s.width,l),p=f.flatMap(e=>e.cards),m=()=>[...o.current?.querySelectorAll(`button`)??[]],[h,g]=P({card:``,index:0}),_=p.includes(h.card)?h.card:p[h.index]??p.at(-1),v=o.current?.contains(document.activeElement);I(()=>{v&&m()[p.indexOf(_??``)]?.focus({preventScroll:!0})});function y(t,n){let r=ny[t.key];if(!r)return;t.preventDefault();let i=Math.min(Math.max(p.indexOf(n)+r,0),p.length-1);t.shiftKey?e.onReorder(cv(p,n,i)):m()[i]?.focus()}function b(t,r,i){if(i<l*.45)return t!==n&&e.onTap(t);let a=ty(r);if(a)return e.onDrop(t,a);let o=m().map(e=>{let t=e.getBoundingClientRect();return Math.hypot(t.x+t.width*.4-r.x,t.y+t.height/2-r.y)}),s=Math.min(...o),c=o.indexOf(s);p[c]!==t&&s<l*2&&e.onReorder(cv(p,t,c))}return W(`fieldset`,{ref:o,class:`hand ${r.includes(`hand`)?`lit`:``}`,style:{"--rows":c,"--card-width":`${l}px`,"--trim":`${u}px`},"data-repeats":!0,"aria-label":H(`table-your-hand`),children:[f.map(t=>(t.label===`set`||t.label===`run`)&&W(`span`,{class:`plate`,style:{left:t.left,"--row":t.row,width:e1(t),justifyContent:t1(t,f,e.drawn)},"aria-hidden":`true`,children:H(t.label===`set`?`table-set`:`table-run`)},`${t.row} ${t.cards[0]}`)),f.flatMap(a=>a.cards.map((o,s)=>{let c=t.melds.find(e=>e.includes(o)),u=o===e.drawn,d=[uh(o),c&&H(dh(c)===`set`?`table-in-set`:`table-in-run`),u&&H(`table-just-drawn`),i[o]],f=s<a.cards.length-1?a.step:a.width;return W(`button`,{type:`button`,class:[`card`,r.includes(o)&&`lit`,c&&!a.label&&`melded`].filter(Boolean).join(` `),style:{left:a.left+s*a.step,width:a.width,"--row":a.row,"--seen":f/l},"data-card":o,"data-from":`stock`,"data-melded":c&&``,"aria-label":to(d.flatMap(e=>e||[]),`comma`),"aria-pressed":o===n,tabIndex:o===_?0:-1,onFocus:()=>o!==h.card&&g({card:o,index:p.indexOf(o)}),onClick:()=>e.onTap(o),onKeyDown:e=>y(e,o),onPointerDown:e=>ey(e,(e,t)=>b(o,e,t)),children:[W(_h,{card:o}),u&&W(`span`,{class:`badge new`,"aria-hidden":`true`,children:H(`table-new`)}),i[o]&&W(`span`,{class:`badge note`,"aria-hidden":`true`,children:i[o]})]},o)}))]})}function ay({scene:e,side:t,name:n,portrait:r,known:i,lit:a}){let o=e.moves.at(-1),s=o?.side===t&&o.verb===`take`&&o.card?[o.card]:[],c=[...new Set([...i,...s])],l=[...Array(Math.max(e.handSizes[t]-c.length,0)).keys()],u=o?.side===t&&o.verb===`draw`,d=e.turn===t&&e.phase!==`over`;return W(`div`,{class:`hidden-hand side-${t} ${c.length>3?`open`:``} ${d?`on-turn`:``}`,children:[W(`div`,{class:`fan`,role:`img`,"aria-label":to([H(`table-hidden-cards`,{count:l.length}),...c.map(uh)],`comma`),children:[r,l.map(e=>W(`span`,{class:`card`,style:{"--from-middle":e-(l.length-1)/2},"data-card":`back-${t}-${e}`,"data-from":u?`stock`:void 0,"data-place":e===l.length>>1?`hand-${t}`:void 0,children:W(`span`,{class:`back`})},e)),c.map(e=>W(`span`,{class:`card known ${a.includes(e)?`lit`:``}`,"data-card":e,children:W(_h,{card:e})},e))]}),W(`p`,{class:`player`,children:[W(`bdi`,{class:`name-plate`,children:n}),` `,W(Y,{as:`span`,class:`last-move`,said:p0(e,t),plain:!0})]})]})}function oy({label:e,note:t,checked:n,onChange:r}){return W(`label`,{class:`abreast apart switch`,children:[W(`span`,{children:[e,t&&W(`small`,{children:t})]}),W(`input`,{type:`checkbox`,checked:n,onChange:e=>r(e.currentTarget.checked)})]})}function sy({legend:e,options:t,value:n,onChange:r,look:i=`row`}){let a=lt();return W(`fieldset`,{children:[W(`legend`,{children:e}),W(`div`,{class:i===`row`?`choices choices-row covered`:`choices choices-tiles`,children:t.map(e=>W(`label`,{class:e.value===n?`chosen`:``,children:[W(`input`,{type:`radio`,name:a,checked:e.value===n,onChange:()=>r(e.value)}),W(`span`,{children:[e.label,e.note&&W(`small`,{children:e.note})]})]},String(e.value)))})]})}function cy({label:e,children:t}){return W(`label`,{class:`field`,children:[W(`span`,{children:e}),t]})}function ly({label:e,options:t,value:n,onChange:r}){let i=e=>t[e]&&r(t[e][0]);return W(cy,{label:e,children:W(`select`,{value:String(n),onChange:e=>i(e.currentTarget.selectedIndex),children:t.map(([e,t])=>W(`option`,{value:String(e),children:t},e))})})}function uy({label:e,onText:t,...n}){return W(cy,{label:e,children:W(`input`,{onInput:e=>t(e.currentTarget.value),...n})})}function Q({cards:e,lit:t=[],raised:n=[],travels:r=!1}){return W(`span`,{class:`fan`,role:`img`,"aria-label":H(`common-spoken-cards`,{cards:e}),children:e.map(e=>W(`span`,{class:`card ${t.includes(e)?`lit`:``} ${n.includes(e)?`raised`:``}`,"data-card":r?e:void 0,children:W(_h,{card:e})},e))})}function dy({cards:e}){return W(`div`,{class:`row`,children:e.map(e=>W(Q,{cards:[e]},e))})}function fy({layout:e,laid:t}){return W(`span`,{class:`layout-view`,children:[e.melds.map(e=>W(Q,{cards:e,raised:t},e.join())),e.loose.length>0&&W(`span`,{class:`loose`,children:W(Q,{cards:e.loose})})]})}function py({knocks:e,card:t,gin:n,onKnock:r,onCancel:i}){let a=e.flatMap(e=>e.layouts.map(t=>({...t,card:e.card}))),[o,s]=P(a.find(e=>e.card===t)?.action),c=a.find(e=>e.action===o);if(!c)return null;let{deadwood:l}=c,u=n===`biggin`,d=(u||l>0)&&n;return W(av,{title:H(l?`table-knock-title`:`table-go-gin-title`,{deadwood:l}),onClose:i,children:[d&&W(Y,{as:`p`,class:`caution`,id:u?`table-big-gin-is-better`:`table-gin-is-better`}),W(Y,{as:`p`,id:`table-knock-shows`,facts:{card:c.card}}),W(fy,{layout:c}),l>0&&!d&&W(Y,{as:`p`,class:`quiet`,id:`table-knock-risk`}),a.length>1&&W(`details`,{class:`other-knocks`,children:[W(`summary`,{children:H(`table-other-knocks`)}),W(sy,{legend:H(`table-choose-knock`),look:`tiles`,value:o,onChange:s,options:a.map(e=>({value:e.action,label:W(C,{children:[W(Y,{id:`table-knock-way`,facts:{card:e.card,deadwood:e.deadwood}}),W(fy,{layout:e})]})}))})]}),W(`div`,{class:`row fill`,children:[!d&&W(q,{label:H(`common-cancel`),onClick:i}),W(q,{label:l?H(`table-knock-with`,{deadwood:l}):H(`table-go-gin`),look:d?``:`primary`,"data-first":!d||void 0,onClick:()=>r(c.action,!!d)}),d&&W(q,{label:H(u?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>r(d,!0)})]})]})}var my;function hy(e,t,n,r){let i=e.context.currentTime+t,a=new GainNode(e.context,{gain:0});a.gain.setValueAtTime(r,i),a.gain.exponentialRampToValueAtTime(.001,i+n),e.connect(a).connect(e.context.destination),e.start(i),e.stop(i+n)}function gy(e,t,n,r=0){for(let[i,a]of t.entries())hy(new OscillatorNode(e,{type:`triangle`,frequency:a}),r+i*n,i===t.length-1?.9:.4,.1)}function _y(e,t){let n=e.createBuffer(1,2e3,12e3);n.getChannelData(0).set(Array.from({length:2e3},()=>Math.random()*2-1)),hy(new AudioBufferSourceNode(e,{buffer:n}),t,.07,.12)}function e2(e,t){for(let n of[170,390])hy(new OscillatorNode(e,{frequency:n}),t,.09,.35)}var t2={card:e=>_y(e,0),deal:e=>{for(let t=0;t<10;t++)_y(e,t*.09)},chance:e=>gy(e,[659,880],.1),knock:e=>{e2(e,0),e2(e,.18)},scored:e=>gy(e,[523,659,784],.1),gin:e=>gy(e,[523,659,784,1047,1319],.09),undercut:e=>gy(e,[440,415,440,659,880],.11),lost:e=>gy(e,[392,330,262],.18),victory:e=>{gy(e,[392,523,659,784,659,784,1047],.14),gy(e,[523,659],0,.84)}};function n2(){let[{sounds:e}]=cd();return t=>{t&&e&&navigator.userActivation?.hasBeenActive!==!1&&((my??=new AudioContext).state!==`running`&&my.resume(),t2[t](my))}}var r2={knock:R(`table-call-knock`),gin:R(`table-call-gin`),big_gin:R(`table-call-big-gin`),undercut:R(`table-call-undercut`)},i2=36;function a2(){let e=(e,t)=>e*.618*t%1;return W(`div`,{class:`confetti`,"aria-hidden":`true`,children:Array.from({length:i2},(t,n)=>W(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,style:{"--x":e(n,1),"--lag":e(n,7),"--spin":e(n,3)-.5},children:W(`path`,{d:fh[ih[n%4]??`S`]})},n))})}function o2({scene:e,deal:t}){let n=e.result?.kind===`draw`?null:e.result,r=n?.kind??(e.shown?`knock`:null),i=n?.winner===0&&!e.watching,a=L(r);r!==a.current&&(a.current=null);let o=r!==null&&r!==a.current,s=n2(),c=L(!1);function l(){return r?o?r===`knock`?c.current?i?`scored`:`card`:`knock`:i?r===`undercut`?`undercut`:`gin`:`lost`:null:t?`deal`:e.knocks.length?`chance`:`card`}return F(()=>{s(l()),c.current=!!e.shown},[t,e.moveCount,e.phase]),o?W(C,{children:[W(`div`,{class:`call call-${r}`,"data-words":H(r2[r]),"aria-hidden":`true`},r),i&&r!==`knock`&&W(a2,{})]}):null}function s2({label:e,icon:t,figure:n,onClick:r}){return W(`button`,{type:`button`,class:`tool`,onClick:r,children:[t?W(G,{name:t}):W(`b`,{children:[n,` `]}),e]})}function c2({scene:e,lit:t,inviting:n,onStock:r,onPile:i}){let[a,{width:o,height:s}]=n1(),c=Math.min(o*.39,Math.max(o*.19,112)),l=Math.max(Math.min((s*.88-20)/f_,c),44),u=e.pile.at(-1),d=e.moves.at(-1),f=d?.verb===`discard`?`hand-${d.side}`:void 0,p=t=>n&&e.legal.includes(t)?`invites`:``,m=e=>t.includes(e)&&W(`span`,{class:`star`,children:W(G,{name:`star`})}),h=e=>t.includes(e)?`lit`:``;return W(`div`,{ref:a,class:`abreast piles`,style:{"--card-width":`${Math.floor(l)}px`},children:[W(`div`,{class:`heap`,children:[W(`button`,{type:`button`,class:`card stock ${p(`draw`)} ${h(`stock`)}`,style:{"--depth":Math.ceil(e.stockCount/6)},"data-place":`stock`,"aria-label":H(`table-stock-spoken`,{count:e.stockCount}),onClick:r,children:[W(`span`,{class:`back`}),m(`stock`)]}),W(`span`,{class:`heap-label ${a0(e)?`low`:``}`,children:W(Y,{id:`table-stock`,facts:{count:e.stockCount}})})]}),W(`div`,{class:`heap`,children:[W(`button`,{type:`button`,class:`card pile ${p(`take`)}`,"data-place":`pile`,"data-drop":`pile`,"aria-label":u?H(`table-pile-spoken`,{top:u}):H(`table-pile-empty`),onClick:i,children:[e.pile.slice(-3).map(e=>W(`span`,{class:`card ${e===u?h(`pile`):``}`,"data-card":e,"data-from":e===u?f:void 0,children:W(_h,{card:e})},e)),m(`pile`)]}),W(`span`,{class:`heap-label`,children:H(`table-pile`)})]})]})}function l2({scene:e}){let[t,n]=P(!1);return W(C,{children:[e.pile.length>1&&W(s2,{icon:`pile`,label:H(`table-see-pile`),onClick:()=>n(!0)}),t&&W(av,{title:H(`table-pile-title`),onClose:()=>n(!1),children:[W(`p`,{class:`quiet`,children:H(`table-pile-note`)}),W(dy,{cards:[...e.pile].reverse()})]})]})}function u2({said:e,look:t}){return W(`p`,{ref:m1(),class:`prompt ${t}`,role:`status`,children:W(Y,{as:`span`,said:e})})}function d2({title:e,melds:t,loose:n,lit:r}){let i=n.map(sh),a=i.reduce((e,t)=>e+t,0);return W(a1,{class:`open-hand`,title:e,sizes:[...t.map(e=>e.cards.length),n.length].filter(Boolean),trim:{width:10,height:26},children:[t.map(e=>W(`div`,{class:`open-group`,children:[W(Q,{cards:e.cards,raised:e.laid,lit:r,travels:!0}),W(`small`,{children:e.laid.length>0&&H(`table-laid-off`,{count:e.laid.length})})]},e.cards.find(t=>!e.laid.includes(t)))),n.length>0&&W(`div`,{class:`open-group loose`,children:[W(Q,{cards:n,lit:r,travels:!0}),W(`small`,{children:[n.length>1&&n.length<8&&`${i.join(`+`)} = `,W(`b`,{children:V(a)})]})]})]})}var f2={gin:R(`table-gin-bonus`),big_gin:R(`table-big-gin-bonus`),undercut:R(`table-undercut-bonus`)};function p2({showdown:e,names:t,watching:n,lit:r}){let{kind:i,winner:a,knocker:o,bonus:s,multiplier:c}=e,l=1-a,u=t=>V((t===o?e.knockerHand:e.defenderHand).deadwood),d=e=>n?R(`table-named-deadwood`,{name:t[e]}):R(e===0?`table-your-deadwood`:`table-their-deadwood`),f=a===0&&!n,p=(e,t,n)=>W(`span`,{class:`figure`,children:[W(`b`,{children:[e&&W(`span`,{class:`sign`,children:[e,` `]}),t]}),` `,W(Y,{as:`small`,said:n}),` `]});return W(`div`,{class:`sum paper ${f?`won`:``} ${r.includes(`sum`)?`lit`:``}`,children:[W(`div`,{class:`abreast apart outcome`,children:[W(Y,{as:`h2`,said:m0(e,t,n),plain:!0}),W(`p`,{class:`scored`,children:[W(`b`,{children:V(e.points)}),` `,W(`small`,{children:H(`table-points`,{points:e.points})})]})]}),W(`p`,{class:`arithmetic`,children:[p(``,u(l),d(l)),(i===`knock`||i===`undercut`)&&p(`−`,u(a),d(a)),s>0&&i!==`knock`&&p(`+`,V(s),f2[i]),c>1&&p(``,H(`table-all-times`,{times:c}),R(`table-spade-upcard`))]})]})}function m2(e){let{showdown:t,names:n,watching:r,laidOff:i,lit:a}=e,o=e=>e.map(e=>({cards:e,laid:[]})),s=i?[]:t.melds.flatMap(e=>e.laid),c=c=>{let l=c===0&&!r?H(`table-your-hand`):e.plates?.[c]??l0(c,n),u=c===t.knocker,{melds:d,loose:f}=u?t.knockerHand:t.defenderHand;return W(d2,{title:l,melds:u&&i?t.melds:o(d),loose:u?f:[...f,...s],lit:a})};return W(`div`,{class:`showdown`,children:[c(1),W(p2,{...e}),c(0)]})}function h2({shown:e,knocker:t,selected:n,lit:r,onMeld:i}){let a=t=>e.fits.some(e=>e.card===n&&e.meld===t);return W(C,{children:[W(Y,{as:`p`,class:`knocker`,id:`table-knocked-with`,facts:{...t,deadwood:e.deadwood}}),W(a1,{class:`shown`,sizes:e.melds.map(e=>e.cards.length),trim:{width:16,height:20},children:e.melds.map((e,t)=>W(`button`,{type:`button`,class:`meld-target ${a(t)?`fits`:``} ${r.includes(`shown`)?`lit`:``}`,"data-drop":t,"aria-label":H(`table-lay-off-on`,{meld:e.cards}),onClick:()=>i(t),children:W(Q,{cards:e.cards,raised:e.laid,travels:!0})},t))})]})}var g2={melds:R(`table-sort-melds`),suit:R(`table-sort-suit`),rank:R(`table-sort-rank`)};function _2({by:e,onSort:t}){let[n,r]=P(!1);return W(C,{children:[W(s2,{icon:`sort`,label:H(`table-sort`),onClick:()=>r(!0)}),n&&W(av,{title:H(`table-sort-title`),onClose:()=>r(!1),children:[W(`div`,{class:`row fill`,children:Object.entries(g2).map(([n,i])=>W(q,{label:H(i),look:n===e?`primary`:``,"aria-pressed":n===e,onClick:()=>{t(n),r(!1)}},n))}),W(`p`,{class:`quiet`,children:H(`table-sort-note`)})]})]})}var e4={duration:380,easing:`cubic-bezier(.25,.8,.3,1)`,fill:`backwards`},t4=45,n4=(e,t)=>Math.abs(e.x-t.x)+Math.abs(e.y-t.y)+Math.abs(e.width-t.width)<2,r4=class extends ee{constructor(...e){super(...e),nn(this,`root`,S()),nn(this,`resting`,new Map)}componentDidMount(){this.flySoon(new Map,this.props.deal!==null)}getSnapshotBeforeUpdate(){let e=new Map;for(let[t,n]of this.cards())`dragging`in n.dataset&&this.resting.delete(t),e.set(t,(n.firstElementChild??n).getBoundingClientRect());return e}componentDidUpdate(e,t,n){this.flySoon(n,this.props.deal!==null&&this.props.deal!==e.deal)}render(){return W(`div`,{ref:this.root,class:`felt`,"data-position":this.props.position,children:this.props.children})}cards(){return[...this.root.current?.querySelectorAll(`[data-card]`)??[]].map(e=>[e.dataset.card??``,e])}place(e){return this.root.current?.querySelector(`[data-place="${e}"]`)?.getBoundingClientRect()}flySoon(e,t){queueMicrotask(()=>this.fly(e,t))}fly(e,t){let n=matchMedia(`(prefers-reduced-motion: reduce)`).matches,r=this.resting;this.resting=new Map;let i=t&&!n?this.root.current?.querySelectorAll(`.plate`):void 0;for(let e of i??[])e.animate({opacity:[0,1]},{...e4,delay:990});for(let[i,[a,o]]of this.cards().entries()){let s=o.getBoundingClientRect(),c=r.get(a);if(this.resting.set(a,s),n||!t&&c&&n4(c,s))continue;let l=t?this.place(`stock`):e.get(a)??this.place(o.dataset.from);if(!l||!s.width||n4(l,s))continue;let u=`translate(${l.x+l.width/2-s.x-s.width/2}px, ${l.y+l.height/2-s.y-s.height/2}px) scale(${l.width/s.width})`,d=t?{transform:u,opacity:0}:{transform:u},f=t?(i%11*2+Math.floor(i/11))*t4:0;o.firstElementChild?.animate([d,{transform:`none`}],{...e4,delay:f})}}},i4=1100;function a4(e){let t=L(!0),n=e.result!==null;n||(t.current=e.shown?.melds.some(e=>e.laid.length>0)??!1);let r=dm(n,i4)&&n;return t.current||r}function o4(e){let{scene:t,names:n,lit:r=[],onAction:i,onRefusal:a,onConfirmed:o}=e,[s,c]=P({by:`melds`,own:[]}),[l,u]=e.order??[s,e=>c({...s,...e})],d=a4(t),f=`${e.deal} ${t.moveCount} ${t.phase} ${t.hand.loose} ${t.hand.melds}`,[p,m]=P();I(()=>m(void 0),[JSON.stringify(e.advice)]);let h=p?.position===f?p:void 0,g=h?.card??null;I(()=>void e.onChoice?.(g),[g]);let _=e=>m({position:f,card:e}),v=e=>o?s0(t,e):null;function y(e,t=!0){_(),(t&&o||i)(e)}let b={act:e=>y(e,!1),refuse:a,discard:e=>v(e)&&i0(t,`discard ${e}`)?m({position:f,card:h?.card,discard:e}):b.act(`discard ${e}`),confirmKnock:e=>m({position:f,card:h?.card,knock:e}),undo:()=>e.onUndo?.()},x=X(t)&&!e.insteadOfActions;function S(e,n){let r=t.shown?.melds[Number(n)]?.cards[0];e?r?b.act(`layoff ${e} on ${r}`):b.discard(e):a(R(`table-choose-first`))}let ee=i=>W(ay,{scene:t,side:i,name:e.plates?.[i]??l0(i,n),portrait:e.portraits?.[i],lit:r,known:i&&e.known||[]}),w=t.phase===`discard`&&X(t),T=t.result?.kind===`draw`?null:t.result,E=t.shown?W(h2,{shown:t.shown,knocker:c0(+!t.turn,n,t.watching),selected:g,lit:r,onMeld:e=>S(g,String(e))}):W(C,{children:[ee(1),W(c2,{scene:t,lit:r,inviting:x,onStock:()=>b.act(`draw`),onPile:()=>w?S(g,`pile`):b.act(`take`)})]}),D=t.shown&&t.turn===1?{...t.hand,melds:[]}:t.hand,O=!T&&!e.insteadOfHand&&!t.watching,te=O&&W(iy,{hand:D,order:l,selected:g,drawn:t.drawn,lit:r,badges:e.badges??{},onTap:function(n){e.onSelect?.(),n===g?x?nv(t,n,b):_():_(n)},onReorder:e=>u({by:`own`,own:e}),onDrop:S}),k=O&&(e.order||l.by!==`melds`),ne=t.moveCount===0?e.deal??null:null,A=h?.discard&&v(h.discard),re=e.prompt?.urgent?`urgent paper`:t.knocks.length?`chance`:``;return W(r4,{position:f,deal:ne,children:[T?W(m2,{showdown:T,plates:e.plates,names:n,watching:t.watching,laidOff:d,lit:r}):W(C,{children:[E,!t.shown&&W(`div`,{class:`tools aids`,children:[k&&W(_2,{by:l.by,onSort:e=>u({by:e})}),W(l2,{scene:t}),e.aids]}),W(`div`,{class:`tools`,children:e.tools}),e.prompt&&W(u2,{said:e.prompt.text,look:re}),e.insteadOfHand??(t.watching?!t.shown&&ee(0):te)]}),W(`div`,{class:`actions ${e.insteadOfActions?`free`:``}`,children:[O&&W(n0,{scene:t,selected:g,lit:r.includes(`count`)}),e.insteadOfActions??W(t0,{controls:iv(t,g,b),lit:r})]}),W(o2,{scene:t,deal:ne}),h?.knock&&W(py,{knocks:t.knocks,card:h.knock,gin:v(h.knock),onKnock:y,onCancel:()=>_(h.card)}),h?.discard&&A&&W(ov,{gin:A,card:h.discard,onAction:y,onCancel:()=>_(h.card)}),W(`p`,{class:`unseen`,"aria-live":`polite`,children:W(Y,{said:g0(t,n),plain:!0})})]})}function s4(){let[e,t]=P({shown:null,waiting:0}),n=ct(()=>{let e=[],n,r=n=>t({shown:n,waiting:e.length}),i=()=>{n=void 0;let t=e.shift();t&&r(t.state),a()},a=()=>{n===void 0&&e[0]&&(e[0].pause===0?i():n=setTimeout(i,e[0].pause))};return{push:(n,r)=>{e.push({state:n,pause:r}),t(t=>({...t,waiting:e.length})),a()},skip:(t=e.at(-1)?.state)=>{clearTimeout(n),n=void 0,e=[],t&&r(t)}}},[]);return F(()=>()=>n.skip(),[n]),{...e,...n}}var c4=900;function l4(e,t,n,r){let[i,a]=P(null),[o,s]=P(),[c,l]=P(0),[u,d]=P(!1),[f,p]=fm(),m=s4(),h=L(0);async function g(n){let o=++h.current;d(!0);try{let s=await ac(`lessons.play`,{name:e,number:t,inputs:n});if(o!==h.current)return;a(s),p(null),l(e=>s.correction?e+1:s.isTask&&s.back?.length===i?.back?.length?e:0),m.skip(s.frames[0]);for(let e of s.frames.slice(1))m.push(e,c4);r(s.inputs)}catch(e){i?p(an(e)):s(lc(e))}finally{o===h.current&&d(!1)}}return I(()=>(g(n),()=>void h.current++),[]),{beat:i,unloaded:o,frames:m,isBusy:u||m.waiting>0,misses:c,remark:f,setRemark:p,go:g,play:e=>i&&!u&&g([...i.inputs,e])}}function u4({reply:e}){return W(`span`,{class:`row illustrated`,children:[W(Y,{as:`span`,said:e.say}),e.example.length>0&&W(`span`,{class:`row`,children:e.example.map(e=>W(Q,{cards:e},e.join()))})]})}var d4=400,f4=2;function p4({lesson:e,outline:t,step:n,saved:r,done:i,table:a,hasJustCome:o,onProgress:s,onStep:c,onDone:l}){let{beat:u,unloaded:d,frames:f,isBusy:p,misses:m,remark:h,setRemark:g,go:_,play:v}=l4(e,n,r,s),y=f.shown,b=m>=f4?u?.answer:null,x=h?{say:h,lit:[],example:[]}:u?.correction,S=[b,x,u?.words].find(e=>e?.lit.length)?.lit??[],ee=()=>u?.back?_(u.back):c(n-1),w=n>0||!!u?.back,T=L(null),E=u?.isTask,D=!!y;I(()=>{D&&E&&T.current?.focus({preventScroll:!0})},[E,D]);let O=L(!!document.querySelector(`.screen`)),te=dm(n,d4);if(d)return W(am,{title:H(`learn-cannot-open-step`),message:d,canRetry:!0});let k=H(t.title),{minutes:ne}=t,A=t.steps.length,re=W(C,{children:[a&&W(`a`,{class:`to-table`,href:a,children:H(`learn-to-table`)}),W(`div`,{class:`bar-title`,children:[W(`span`,{children:[W(`b`,{children:H(`learn-step`,{step:n+1,steps:A})}),` `,W(`small`,{class:`brief-length`,children:H(`learn-minutes`,{minutes:ne})}),W(`small`,{class:`full-length`,children:H(`learn-minutes-in-all`,{minutes:ne})})]}),W(`progress`,{value:n+1,max:A,"aria-label":H(`learn-progress`)})]}),W(gp,{icon:`back`,label:H(`common-back`),onClick:ee,disabled:!w}),W(gp,{icon:`restart`,label:H(`learn-restart`),onClick:()=>_([])}),W(gp,{icon:`skip`,label:H(`learn-skip`),onClick:()=>c(n+1)})]}),j=u?.situation.map(e=>H(e)).join(` · `),ie=W(C,{children:[W(`div`,{class:e===`basics`&&n===0?`teacher opening`:`teacher`,ref:T,tabIndex:-1,"aria-live":`polite`,"aria-busy":p,children:[W(`h2`,{children:H(t.steps[n]??[])}),j&&W(`p`,{class:`situation`,children:j}),o&&!x&&W(`p`,{class:`situation`,children:H(`learn-seat-kept`)}),W(`p`,{class:x||b?`set-aside`:``,children:u&&W(u4,{reply:u.words})}),x&&W(`div`,{class:`correction`,children:W(u4,{reply:x})},m),b&&W(Y,{as:`p`,class:`answer`,said:b.say,plain:!0})]}),W(`ol`,{class:`step-list`,"aria-label":k,children:t.steps.map((e,t)=>W(`li`,{children:W(`button`,{type:`button`,"aria-current":t===n&&`step`,onClick:()=>c(t),children:[W(`span`,{class:`disc step-number`,children:i.includes(t)?W(G,{name:`check`}):V(t+1)}),H(e)]})},e.id))})]});if(!u||!y)return!O.current&&!te?null:W(g1,{title:k,bar:re,panel:ie,children:W(`div`,{class:`felt`})});let ae=()=>u.isLast?l():v(`next`),oe=n+1===A,se=W(f1,{label:H(u.isLast?oe?`learn-finish`:`learn-next-step`:`common-next`),onClick:ae}),ce=u.choices.length>0,le=W(a1,{class:`picks`,sizes:u.choices.map(e=>e.length),trim:{width:24,height:24},children:u.choices.map((e,t)=>W(`button`,{type:`button`,disabled:!u.isTask,onClick:()=>v(`pick ${t+1}`),children:W(Q,{cards:e,lit:S})},e.join()))}),ue=ce?W(`span`,{children:H(`learn-choose-a-group`)}):void 0,de=()=>document.querySelector(`.actions .primary`)?.animate({scale:[1,1.06,1]},350);return W(g1,{title:k,bar:re,panel:ie,saying:h??u,children:W(o4,{scene:y.scene,known:y.known,names:[H(`common-you`),``],deal:u.dealtInView?`lesson`:null,lit:f.waiting?[]:S,onAction:e=>{u.isTask?!ce&&!f.waiting&&v(e):de()},onSelect:()=>g(null),onUndo:()=>_(u.inputs.slice(0,-1)),onRefusal:u.isTask?g:de,insteadOfHand:ce?le:void 0,insteadOfActions:u.isTask?ue:se})})}function m4(e,t){let{progress:n,move:r,jumps:i}=eu(e),[a,o]=P(history.state?.lookBack),s=a?.from===n.step?a:void 0,{step:c,inputs:l}=s??n,u=hl(n),d=e=>[...Array(t).keys()].filter(t=>!e.includes(t));function f(e){(e||a)&&(history.replaceState({...history.state,lookBack:e},``),o(e))}function p(e,t=u){f(),r({step:e,inputs:[],done:t,finished:!d(t).length})}function m(e,t=u){e!==c&&(e<n.step&&u.includes(e)?f({step:e,inputs:[],from:n.step}):p(e,t))}return{step:c,inputs:l,done:u,jumps:i,goTo:m,skipped:n.finished?[]:d(u),keepInputs:e=>s?f({...s,inputs:e}):r({inputs:e}),finishStep:()=>m(c+1,[...new Set([...u,c])]),startAgain:()=>p(0)}}function h4({id:e}){let{data:t,error:n}=oc(`lessons.outline`,{name:e}),r=m4(e,t?.steps.length??0),[i]=uu(nd().get(`table`)??``),a=e===`basics`&&i?`/t/${i}`:void 0,o=L([r.step,r.inputs]);if(n)return W(am,{title:H(`learn-cannot-open-lesson`),message:n,canRetry:!0});if(!t)return null;let s={lesson:e,outline:t,table:a,onStep:r.goTo};return r.step>=t.steps.length?W(d_,{...s,skipped:r.skipped,onStartAgain:r.startAgain}):W(p4,{...s,step:r.step,saved:r.inputs,done:r.done,hasJustCome:!!a&&U(o.current,[r.step,r.inputs]),onProgress:r.keepInputs,onDone:r.finishStep},`${r.step} ${r.jumps}`)}function g4(){let[e,t]=P(null);if(uc(fg,`explain`,({detail:e})=>t(e)),!e)return null;let{name:n,meaning:r}=ug(e);return W(av,{title:n,onClose:()=>t(null),children:W(Y,{as:`p`,said:r})})}var _4={"/":function(){let e=ap(),{data:t,error:n}=oc(`progress.today`,{today:e}),[{level:r=`beginner`}]=hf();return W(rm,{title:H(`home-title`),hero:W(og,{day:e}),felt:!0,children:[W(op,{text:n}),W(eh,{butForDay:t?.daily.score?void 0:e}),W(`div`,{class:`home-places`,children:[W(ig,{day:e,today:t}),W(K,{picture:W(mp,{bot:r}),title:H(`home-play`),note:H(`home-play-note`),href:`/play`}),W(K,{picture:W(tf,{format:`duel`,players:2}),title:H(`home-friend`),note:un.isShared?H(`home-friend-note`):H(un.sharedAt?`home-friend-elsewhere`:`home-friend-offline`),href:`/friends`})]})]})},"/learn":()=>W(h4,{id:fl}),"/lessons/:id":h4},e3=1e3,t3=()=>W(am,{title:H(`frame-no-page`),message:H(`frame-no-page-why`)}),n3=()=>W(am,{title:H(`frame-cannot-open`),message:H(`fault-unreachable`),canRetry:!0});function r3(e,t){let[,n=``,r=``]=e.split(`/`);return r&&t[`/${n}/:id`]||t[`/${n}`]}var i3=()=>location.reload(),a3=/^pad:/,o3=e=>Array.isArray(e?.names),s3;async function c3(){let e;for(let[t,n]of Object.entries(nl(a3)))try{o3(n)&&await ac(`score_pad.restore`,{pad:n}),await un.lasts&&U(n,el(t))&&al(t)}catch(t){e=R(`fault-old-pad`,{cause:an(t)}),s3=void 0}return e}var l3=()=>s3??=c3(),u3=1500,d3=Promise.resolve(),f3;async function p3(){let e=await ac(`progress.kept`,{}),t=nl(gc),n=Object.entries(t).filter(([t,n])=>!U(n,e[t]));n.length&&(e=await ac(`progress.keep`,{kept:Object.fromEntries(n)}));for(let[n,r]of Object.entries(e)){let e=el(n);U(e,t[n]??{})&&!U(e,r)&&gc.test(n)&&rl(n,r)}}function m3(){clearTimeout(f3),f3=void 0;let e=d3.then(p3);return d3=e.catch(()=>{}),e}var h3=()=>void m3().catch(()=>{});async function g3(e){await l3(),await m3();for(let e of Object.keys(nl(gc)))al(e);try{await e()}finally{await m3().catch(()=>{})}}var $=new Map,_3=e=>e instanceof Text;function e6(e,t){let n=[...e.childNodes];for(let{addedNodes:e,removedNodes:r,previousSibling:i}of t.reverse())(n=n.filter(t=>![...e].includes(t))).splice(n.indexOf(i)+1,0,...r);return n}function t6(e){for(let{target:t,removedNodes:n}of e){if(!(t instanceof Element)||$.has(t)||t.closest(`font`))continue;let r=()=>e.filter(e=>e.target===t);[...n].some(_3)&&$.set(t,e6(t,r()))}}var n6=(e,t)=>e.length===t.length&&e.every((e,n)=>e===t[n]);function r6(e){let t=new Map([...$.keys()].map(e=>[e,[...e.childNodes]]));for(let[e,t]of $)e.replaceChildren(...t);let n=new Map([...$.keys()].map(e=>[e,e.textContent]));e();for(let[e,t]of $)e.isConnected&&e.textContent===n.get(e)&&n6([...e.childNodes],t)||$.delete(e);for(let e of $.keys())e.replaceChildren(...t.get(e)??[])}(function(){let e=new MutationObserver(t6);e.observe(document.body,{childList:!0,subtree:!0}),t.debounceRendering=t=>queueMicrotask(()=>{t6(e.takeRecords()),r6(t),e.takeRecords()})})(),async function(){await un.lasts,d3=d3.then(l3).catch(()=>{}),h3(),il(e=>{gc.test(e)&&(f3??=setTimeout(h3,u3))}),document.addEventListener(`visibilitychange`,()=>(f3||!document.hidden)&&h3())}();var i6=document.getElementById(`app`);i6&&function(n,r,i){var a,o,s,c;r==document&&(r=document.documentElement),t.__&&t.__(n,r),o=(a=!1)?null:r.__k,s=[],c=[],ae(r,n=r.__k=b(C,null,[n]),o||m,m,r.namespaceURI,o?null:r.firstChild?e.call(r.childNodes):null,s,o?o.__e:r.firstChild,a,c),se(s,n,c),n.props.children=null}(W(C,{children:[W(function(){let e=function(){let[e,t]=P(td);return uc(window,`popstate`,()=>t(td())),e}(),t=r3(e,_4),{pages:n,hasFailed:r}=function(e){let[t,n]=P({}),r=()=>Promise.all([cs(()=>import(`./part-BJY0uRID.js`),__vite__mapDeps([0])),ms()]).then(([{LATER_PAGES:e}])=>n({pages:e}),()=>n({hasFailed:!0}));return I(()=>void(e&&!t.pages&&r()),[e]),F(()=>void(e||setTimeout(r,e3)),[]),t}(!t),i=t??(n?r3(e,n)??t3:r&&n3),[a]=cd();return W(`div`,{class:a.fourColours?`four-colours`:``,children:[i&&W(i,{id:e.split(`/`)[2]??``}),W(g4,{})]},e)},{}),W(function(){let[e,t]=P(!1);return F(()=>void un.outdated?.then(()=>t(!0)),[]),e&&W(av,{title:H(`frame-updated`),onClose:i3,children:[W(`p`,{children:H(`frame-updated-why`)}),W(q,{label:H(`common-reload`),look:`primary large`,"data-first":!0,onClick:i3})]})},{})]}),i6);export{im as $,dc as $t,d1 as A,cd as At,rh as B,uu as Bt,f0 as C,F as Cn,af as Ct,g1 as D,tf as Dt,X as E,uf as Et,lg as F,gu as Ft,nh as G,U as Gt,sh as H,gl as Ht,cg as I,rd as It,fm as J,el as Jt,mm as K,tl as Kt,sg as L,nd as Lt,gg as M,mu as Mt,Y as N,hu as Nt,m1 as O,W as Ot,dg as P,_u as Pt,rm as Q,uc as Qt,eg as R,fu as Rt,l0 as S,lt as Sn,ff as St,r0 as T,lf as Tt,lh as U,eu as Ut,ih as V,fl as Vt,uh as W,gc as Wt,cm as X,rl as Xt,lm as Y,dl as Yt,sm as Z,sl as Zt,oy as _,nn as _n,ip as _t,l3 as a,H as an,G as at,g0 as b,I as bn,pf as bt,s2 as c,V as cn,up as ct,fy as d,eo as dn,op as dt,cc as en,am as et,Q as f,ua as fn,np as ft,ly as g,an as gn,ap as gt,cy as h,R as hn,tp as ht,o3 as i,oc as in,_p as it,s_ as j,ed as jt,f1 as k,ad as kt,a2 as l,to as ln,dp as lt,sy as m,rn as mn,rp as mt,m3 as n,lc as nn,K as nt,s4 as o,no as on,gp as ot,dy as p,un as pn,ep as pt,dm as q,nl as qt,a3 as r,sc as rn,em as rt,o4 as s,ga as sn,mp as st,g3 as t,ac as tn,q as tt,n2 as u,_a as un,lp as ut,uy as v,L as vn,gf as vt,i0 as w,C as wn,sf as wt,ev as x,P as xn,df as xt,av as y,ct as yn,hf as yt,_h as z,du as zt};